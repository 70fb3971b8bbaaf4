model_headers += files('rith-built-in-layouts.h')
model_sources += files('rith-built-in-layouts.c')
