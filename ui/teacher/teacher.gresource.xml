<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/handsup/HandsUp/teacher">
    <file>address-bar.ui</file>
    <file>attachment-button.ui</file>
    <file>editor.ui</file>
    <file>entries-dialog.ui</file>
    <file>entry-row.ui</file>
    <file>failure-window.ui</file>
    <file>form.ui</file>
    <file>interrupted-card.ui</file>
    <file>library-filter.ui</file>
    <file>library-view.ui</file>
    <file>next-quiz-dialog.ui</file>
    <file>notices.ui</file>
    <file>phone-test-dialog.ui</file>
    <file>play-dialog.ui</file>
    <file>quiz-row.ui</file>
    <file>window.ui</file>
  </gresource>
  <gresource prefix="/io/github/handsup/HandsUp">
    <file>style.css</file>
  </gresource>
</gresources>
