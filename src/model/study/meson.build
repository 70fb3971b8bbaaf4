model_headers += files(
  'rith-victory-progress.h',
  'rith-progression.h',
  'rith-progressions.h',
)

model_sources += files(
  'rith-victory-progress.c',
  'rith-lazy-list.c',
  'rith-line-study.c',
  'rith-number-study.c',
  'rith-progression.c',
  'rith-progressions.c',
  'rith-study-list.c',
)
