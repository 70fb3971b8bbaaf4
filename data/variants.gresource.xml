<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/rithmomachia/Rithmomachia">
    <file>self-play.ini</file>
    <file>variants/arranged.rith</file>
    <file>variants/as-written.rith</file>
    <file>variants/boissiere.rith</file>
    <file>variants/captives.rith</file>
    <file>variants/classroom.rith</file>
    <file>variants/duel.rith</file>
    <file>variants/fulke-first.rith</file>
    <file>variants/fulke-third.rith</file>
    <file>variants/modern.rith</file>
    <file>variants/selenus.rith</file>
    <file>variants/standard.rith</file>
    <file>variants/turncoat.rith</file>
  </gresource>
</gresources>
