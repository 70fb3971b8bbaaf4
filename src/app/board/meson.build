app_sources += files(
  'rith-bitmap.c',
  'rith-board-cell.c',
  'rith-board-look.c',
  'rith-board-view.c',
  'rith-diagram.c',
  'rith-face-chooser.c',
  'rith-motion.c',
  'rith-move-input.c',
  'rith-piece-view.c',
  'rith-screen.c',
  'rith-selection.c',
)
