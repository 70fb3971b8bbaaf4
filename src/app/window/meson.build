app_sources += files(
  'rith-file-actions.c',
  'rith-puzzle-actions.c',
  'rith-save-guard.c',
  'rith-share-actions.c',
  'rith-shortcuts-window.c',
  'rith-window.c',
)
