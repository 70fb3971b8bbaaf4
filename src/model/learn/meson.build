model_sources += files(
  'rith-attempt.c',
  'rith-lesson.c',
  'rith-puzzle-set.c',
  'rith-set-exercises.c',
  'rith-solutions.c',
)
