model_headers += files('rith-lesson.h')
model_sources += files('rith-attempt.c', 'rith-lesson.c')
