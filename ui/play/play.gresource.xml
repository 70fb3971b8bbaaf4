<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/rithmomachia/Rithmomachia/play">
    <file preprocess="xml-stripblanks">rith-play-view.ui</file>
    <file preprocess="xml-stripblanks">rith-result-bar.ui</file>
    <file preprocess="xml-stripblanks">rith-review-bar.ui</file>
    <file preprocess="xml-stripblanks">rith-side-card.ui</file>
    <file preprocess="xml-stripblanks">rith-turn-list.ui</file>
    <file preprocess="xml-stripblanks">rith-turn-row.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
