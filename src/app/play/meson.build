app_sources += files(
  'rith-move-entry.c',
  'rith-play-actions.c',
  'rith-play-board.c',
  'rith-play-view.c',
  'rith-result-bar.c',
  'rith-review-bar.c',
  'rith-review-graph.c',
  'rith-side-card.c',
  'rith-status-row.c',
  'rith-turn-list.c',
  'rith-turn-row.c',
)
