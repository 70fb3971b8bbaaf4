model_headers += files('rith-computer.h', 'rith-hint.h', 'rith-move-verdict.h', 'rith-review.h')
model_sources += files(
  'rith-computer.c',
  'rith-hint.c',
  'rith-move-verdict.c',
  'rith-opponent.c',
  'rith-reasoning.c',
  'rith-review.c',
  'rith-thinker.c',
)
