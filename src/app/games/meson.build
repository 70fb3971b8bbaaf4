app_sources += files(
  'rith-archive-dialog.c',
  'rith-archive-row.c',
  'rith-game-title.c',
  'rith-new-game-dialog.c',
)
