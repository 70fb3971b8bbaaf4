model_headers += files('rith-built-in-layouts.h')
model_sources += files(
  'rith-built-in-layouts.c',
  'rith-design-library.c',
  'rith-draft-autosave.c',
  'rith-draft.c',
)
