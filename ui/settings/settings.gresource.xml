<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/rithmomachia/Rithmomachia/settings">
    <file preprocess="xml-stripblanks">rith-archive-dialog.ui</file>
    <file preprocess="xml-stripblanks">rith-archive-row.ui</file>
    <file preprocess="xml-stripblanks">rith-combo-choice.ui</file>
    <file preprocess="xml-stripblanks">rith-new-game-dialog.ui</file>
    <file preprocess="xml-stripblanks">rith-preferences.ui</file>
    <file preprocess="xml-stripblanks">rith-variant-group.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
