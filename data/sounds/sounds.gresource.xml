<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/handsup/HandsUp/sounds">
    <file>count.ogg</file>
    <file>fanfare.ogg</file>
    <file>join.ogg</file>
    <file>options.ogg</file>
    <file>result.ogg</file>
    <file>rise.ogg</file>
    <file>tick.ogg</file>
  </gresource>
</gresources>
