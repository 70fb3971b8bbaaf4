app_sources += files(
  'rith-shortcuts-window.c',
  'rith-window-autosave.c',
  'rith-window-files.c',
  'rith-window-views.c',
  'rith-window.c',
)
