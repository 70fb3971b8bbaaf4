<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/rithmomachia/Rithmomachia/learn">
    <file preprocess="xml-stripblanks">rith-learn-view.ui</file>
    <file preprocess="xml-stripblanks">rith-lesson-list.ui</file>
    <file preprocess="xml-stripblanks">rith-lesson-page.ui</file>
    <file preprocess="xml-stripblanks">rith-lesson-panel.ui</file>
    <file preprocess="xml-stripblanks">rith-quiz-window.ui</file>
    <file preprocess="xml-stripblanks">rith-rules-window.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
