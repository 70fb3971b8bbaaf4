<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/rithmomachia/Rithmomachia/layouts">
    <file>advanced.rith</file>
    <file>back-ranks.rith</file>
    <file>natural-order.rith</file>
    <file>standard.rith</file>
    <file>teaching.rith</file>
  </gresource>
</gresources>
