model_sources += files(
  'rith-adjustment.c',
  'rith-match-game.c',
  'rith-self-play.c',
  'rith-trial-words.c',
  'rith-trial.c',
  'rith-variant-figures.c',
)
