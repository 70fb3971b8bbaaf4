app_sources += files(
  'rith-course.c',
  'rith-example-view.c',
  'rith-guide-page.c',
  'rith-learn-view.c',
  'rith-lesson-list.c',
  'rith-lesson-page.c',
  'rith-lesson-panel.c',
  'rith-piece-row.c',
  'rith-quiz-window.c',
  'rith-quiz.c',
  'rith-rules-window.c',
)
