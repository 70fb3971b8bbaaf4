model_headers += files('rith-comment.h', 'rith-computer.h', 'rith-game-review.h', 'rith-hint.h')
model_sources += files(
  'rith-comment.c',
  'rith-computer.c',
  'rith-game-review.c',
  'rith-hint.c',
  'rith-reasoning.c',
  'rith-thinker.c',
)
