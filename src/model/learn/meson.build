model_sources += files('rith-attempt.c', 'rith-lesson.c')
