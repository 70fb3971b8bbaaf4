<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/rithmomachia/Rithmomachia">
    <file preprocess="xml-stripblanks">rith-shortcuts-window.ui</file>
    <file preprocess="xml-stripblanks">rith-window.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
