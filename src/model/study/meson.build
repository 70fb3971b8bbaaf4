model_headers += files(
  'rith-goal.h',
  'rith-progression.h',
  'rith-progressions.h',
)

model_sources += files(
  'rith-goal.c',
  'rith-lazy-list.c',
  'rith-progression.c',
  'rith-progressions.c',
  'rith-study-list.c',
)
