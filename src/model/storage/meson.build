model_sources += files(
  'rith-archive.c',
  'rith-autosave.c',
  'rith-folders.c',
  'rith-known-file.c',
  'rith-library.c',
)
