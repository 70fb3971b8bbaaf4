widget_tests += [
  'test-board-views.c',
  'test-dialogs.c',
  'test-editor.c',
  'test-learn.c',
  'test-motion.c',
  'test-move-input.c',
  'test-sentences.c',
  'test-study.c',
]
