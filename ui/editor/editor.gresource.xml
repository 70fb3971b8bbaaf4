<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/rithmomachia/Rithmomachia/editor">
    <file>army-card.ui</file>
    <file>checks-button.ui</file>
    <file>editor-view.ui</file>
    <file>layout-row.ui</file>
    <file>library-page.ui</file>
    <file>piece-form.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
