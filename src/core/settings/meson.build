core_sources += files('rith-attainable.c', 'rith-notes.c', 'rith-rule-words.c')
