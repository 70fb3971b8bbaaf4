core_sources += files('rith-atlas.c', 'rith-hunters.c', 'rith-scout.c')
