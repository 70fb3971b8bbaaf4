model_sources += files(
  'rith-archive.c',
  'rith-autosave.c',
  'rith-folders.c',
  'rith-library.c',
)
