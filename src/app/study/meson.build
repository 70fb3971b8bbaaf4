app_sources += files(
  'rith-goal-row.c',
  'rith-progression-row.c',
  'rith-progressions-panel.c',
  'rith-prospect.c',
  'rith-short-list.c',
  'rith-terms-view.c',
)
