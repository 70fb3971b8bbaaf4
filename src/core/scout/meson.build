core_sources += files('rith-atlas.c', 'rith-scout.c')
