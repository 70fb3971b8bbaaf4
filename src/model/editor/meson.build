model_headers += files('rith-built-in-layouts.h', 'rith-draft.h')
model_sources += files('rith-built-in-layouts.c', 'rith-draft.c')
