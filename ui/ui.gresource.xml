<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/rithmomachia/Rithmomachia">
    <file compressed="true" preprocess="xml-stripblanks">board/rith-face-chooser.ui</file>
    <file>board/style.css</file>
    <file compressed="true" preprocess="xml-stripblanks">editor/rith-army-card.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">editor/rith-checks-button.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">editor/rith-editor-view.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">editor/rith-game-page.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">editor/rith-library-page.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">editor/rith-library-row.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">editor/rith-piece-form.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">editor/rith-size-button.ui</file>
    <file>editor/style.css</file>
    <file compressed="true" preprocess="xml-stripblanks">games/rith-archive-dialog.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">games/rith-archive-row.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">games/rith-new-game-dialog.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">learn/rith-differences-card.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">learn/rith-guide-page.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">learn/rith-learn-view.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">learn/rith-lesson-list.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">learn/rith-lesson-page.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">learn/rith-lesson-panel.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">learn/rith-puzzle-dialog.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">learn/rith-quiz-window.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">learn/rith-rules-window.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">learn/rith-set-page.ui</file>
    <file>learn/style.css</file>
    <file compressed="true" preprocess="xml-stripblanks">play/rith-analysis-panel.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">play/rith-analysis-row.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">play/rith-note-editor.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">play/rith-plan-row.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">play/rith-play-view.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">play/rith-race-page.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">play/rith-result-bar.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">play/rith-retry-bar.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">play/rith-review-bar.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">play/rith-side-card.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">play/rith-side-strip.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">play/rith-status-row.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">play/rith-taking-row.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">play/rith-takings-panel.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">play/rith-turn-list.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">play/rith-turn-row.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">play/rith-win-warning.ui</file>
    <file>play/style.css</file>
    <file compressed="true" preprocess="xml-stripblanks">preferences/rith-preferences.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">preferences/rith-variant-group.ui</file>
    <file>preferences/style.css</file>
    <file compressed="true" preprocess="xml-stripblanks">print/rith-page-preview.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">print/rith-print-dialog.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">study/rith-army-table.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">study/rith-captures-picker.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">study/rith-catalogue-page.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">study/rith-harmony-browser.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">study/rith-move-preview.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">study/rith-numbers-page.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">study/rith-progression-row.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">study/rith-progressions-panel.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">study/rith-short-list.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">study/rith-study-view.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">study/rith-timeline-page.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">study/rith-victory-row.ui</file>
    <file>study/style.css</file>
    <file>style.css</file>
    <file compressed="true" preprocess="xml-stripblanks">trial/rith-trial-dialog.ui</file>
    <file>trial/style.css</file>
    <file compressed="true" preprocess="xml-stripblanks">widgets/rith-combo-choice.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">widgets/rith-frame.ui</file>
    <file>widgets/style.css</file>
    <file compressed="true" preprocess="xml-stripblanks">window/rith-shortcuts-window.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">window/rith-window.ui</file>
    <file alias="icons/scalable/actions/place-design-symbolic.svg">icons/place-design-symbolic.svg</file>
    <file alias="icons/scalable/actions/place-learn-symbolic.svg">icons/place-learn-symbolic.svg</file>
    <file alias="icons/scalable/actions/place-play-symbolic.svg">icons/place-play-symbolic.svg</file>
    <file alias="icons/scalable/actions/place-study-symbolic.svg">icons/place-study-symbolic.svg</file>
  </gresource>
</gresources>
