<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="handsup">
  <schema id="io.github.handsup.HandsUp" path="/io/github/handsup/HandsUp/">
    <key name="stage-light" type="b">
      <default>false</default>
      <summary>Use the light theme on the stage</summary>
    </key>
    <key name="stage-muted" type="b">
      <default>false</default>
      <summary>Silence the stage’s sound cues</summary>
    </key>
  </schema>
</schemalist>
