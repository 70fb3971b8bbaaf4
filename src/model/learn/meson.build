model_headers += files('rith-lesson.h')
model_sources += files('rith-attempt.c', 'rith-forced-win.c', 'rith-lesson.c')
