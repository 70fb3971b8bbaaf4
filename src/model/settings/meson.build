model_headers += files('rith-archive.h', 'rith-autosave.h', 'rith-choices.h', 'rith-shelf.h')
model_sources += files(
  'rith-archive.c',
  'rith-autosave.c',
  'rith-choices.c',
  'rith-folders.c',
  'rith-shelf.c',
)
