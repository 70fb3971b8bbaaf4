<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/rithmomachia/Rithmomachia/board">
    <file>style.css</file>
    <file preprocess="xml-stripblanks">rith-face-chooser.ui</file>
  </gresource>
</gresources>
