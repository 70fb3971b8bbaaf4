core_sources += files('rith-arrange.c', 'rith-edit.c', 'rith-review.c', 'rith-roster.c')
