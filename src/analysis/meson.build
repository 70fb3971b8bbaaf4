analysis_sources = files(
  'rith-catalogue.c',
  'rith-entry.c',
  'rith-lineup.c',
  'rith-numbers.c',
  'rith-scan-held.c',
  'rith-scan-moves.c',
  'rith-scan-near.c',
  'rith-series.c',
  'rith-source.c',
  'rith-survey.c',
)
