model_headers += files('rith-built-in-layouts.h')
model_sources += files(
  'rith-built-in-layouts.c',
  'rith-draft-autosave.c',
  'rith-draft.c',
  'rith-layout-extract.c',
)
