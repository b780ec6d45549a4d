<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/handsup/HandsUp/samples">
    <file>inventions.json</file>
    <file>number-sense.json</file>
    <file>solar-system.json</file>
    <file>world-geography.json</file>
  </gresource>
</gresources>
