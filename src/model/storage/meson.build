model_sources += files(
  'rith-archive.c',
  'rith-archive-search.c',
  'rith-autosave.c',
  'rith-folders.c',
  'rith-known-file.c',
  'rith-library.c',
)
