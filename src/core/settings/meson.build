core_sources += files('rith-attainable.c', 'rith-notes.c')
