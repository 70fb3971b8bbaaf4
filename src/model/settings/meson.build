model_headers += files('rith-shelf.h')
model_sources += files('rith-folders.c', 'rith-shelf.c')
