app_sources += files(
  'rith-play-actions.c',
  'rith-play-moves.c',
  'rith-play-view.c',
  'rith-result-bar.c',
  'rith-side-card.c',
  'rith-turn-list.c',
  'rith-turn-row.c',
)
