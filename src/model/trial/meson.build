model_sources += files(
  'rith-match-game.c',
)
