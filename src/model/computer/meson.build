model_headers += files('rith-computer.h', 'rith-hint.h', 'rith-move-verdict.h', 'rith-review.h')
model_sources += files(
  'rith-analyser.c',
  'rith-computer.c',
  'rith-consequence.c',
  'rith-forecast.c',
  'rith-hint.c',
  'rith-move-verdict.c',
  'rith-opponent.c',
  'rith-reasoning.c',
  'rith-review-notes.c',
  'rith-review.c',
  'rith-thinker.c',
)
