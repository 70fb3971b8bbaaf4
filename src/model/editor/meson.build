model_headers += files('rith-built-in-layouts.h', 'rith-draft.h', 'rith-layout-extract.h')
model_sources += files('rith-built-in-layouts.c', 'rith-draft.c', 'rith-layout-extract.c')
