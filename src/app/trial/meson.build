app_sources += files(
  'rith-share-list.c',
  'rith-trial-charts.c',
  'rith-trial-dialog.c',
)
