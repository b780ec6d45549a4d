<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="handsup">
  <enum id="io.github.handsup.HandsUp.Pace">
    <value nick="auto" value="0"/>
    <value nick="manual" value="1"/>
  </enum>
  <enum id="io.github.handsup.HandsUp.Scoring">
    <value nick="speed" value="0"/>
    <value nick="accuracy" value="1"/>
  </enum>
  <schema id="io.github.handsup.HandsUp" path="/io/github/handsup/HandsUp/">
    <key name="pace" enum="io.github.handsup.HandsUp.Pace">
      <default>'manual'</default>
      <summary>Whether results and leaderboards wait for the teacher</summary>
    </key>
    <key name="scoring" enum="io.github.handsup.HandsUp.Scoring">
      <default>'speed'</default>
      <summary>Whether faster answers earn more points</summary>
    </key>
    <key name="shuffle" type="b">
      <default>false</default>
      <summary>Shuffle questions and options</summary>
    </key>
    <key name="aliases" type="b">
      <default>false</default>
      <summary>Show aliases on the stage instead of real names</summary>
    </key>
    <key name="stage-screen" type="s">
      <default>''</default>
      <summary>Where the stage opens</summary>
      <description>A monitor’s connector, such as “HDMI-1”; “window” for an ordinary window; or empty for the monitor that is most likely the projector.</description>
    </key>
    <key name="stage-light" type="b">
      <default>false</default>
      <summary>Use the light theme on the stage</summary>
    </key>
    <key name="stage-muted" type="b">
      <default>false</default>
      <summary>Silence the stage’s sound cues</summary>
    </key>
    <key name="network-interface" type="s">
      <default>''</default>
      <summary>The network that phones are on</summary>
      <description>An interface’s name, such as “wlan0”, or empty to choose automatically.</description>
    </key>
    <key name="port" type="q">
      <default>8484</default>
      <summary>The port that phones connect to</summary>
      <description>If it is taken, the next free one is used. A resumed game keeps the port it had.</description>
    </key>
    <key name="public-url" type="s">
      <default>''</default>
      <summary>The address of a proxy or tunnel that leads to this computer</summary>
      <description>Unless empty, phones are sent here instead of to this computer’s own address.</description>
    </key>
    <key name="offer-phone-test" type="b">
      <default>true</default>
      <summary>Suggest testing the network with a phone</summary>
    </key>
  </schema>
</schemalist>
