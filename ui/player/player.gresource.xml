<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/handsup/HandsUp/player">
    <file>dom.js</file>
    <file>i18n.js</file>
    <file>icon.svg</file>
    <file>index.html</file>
    <file>kinds/boolean.js</file>
    <file>kinds/choice.js</file>
    <file>kinds/index.js</file>
    <file>link.js</file>
    <file>main.js</file>
    <file>outbox.js</file>
    <file>retry.js</file>
    <file>screens/game.js</file>
    <file>screens/join.js</file>
    <file>screens/parts.js</file>
    <file>screens/results.js</file>
    <file>seats.js</file>
    <file>session.js</file>
    <file>style.css</file>
  </gresource>
</gresources>
