<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/rithmomachia/Rithmomachia/study">
    <file preprocess="xml-stripblanks">rith-army-table.ui</file>
    <file preprocess="xml-stripblanks">rith-captures-picker.ui</file>
    <file preprocess="xml-stripblanks">rith-catalogue-page.ui</file>
    <file preprocess="xml-stripblanks">rith-goal-row.ui</file>
    <file preprocess="xml-stripblanks">rith-harmony-browser.ui</file>
    <file preprocess="xml-stripblanks">rith-numbers-page.ui</file>
    <file preprocess="xml-stripblanks">rith-progression-row.ui</file>
    <file preprocess="xml-stripblanks">rith-progressions-panel.ui</file>
    <file preprocess="xml-stripblanks">rith-prospect.ui</file>
    <file preprocess="xml-stripblanks">rith-short-list.ui</file>
    <file preprocess="xml-stripblanks">rith-study-view.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
