app_sources += files(
  'rith-play-actions.c',
  'rith-play-advice.c',
  'rith-play-moves.c',
  'rith-play-typing.c',
  'rith-play-view.c',
  'rith-result-bar.c',
  'rith-review-bar.c',
  'rith-review-graph.c',
  'rith-side-card.c',
  'rith-turn-list.c',
  'rith-turn-row.c',
)
