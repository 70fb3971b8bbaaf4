model_headers += files('rith-archive.h', 'rith-autosave.h', 'rith-library.h')
model_sources += files(
  'rith-archive.c',
  'rith-autosave.c',
  'rith-folders.c',
  'rith-library.c',
)
