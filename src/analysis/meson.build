analysis_sources = files(
  'rith-catalogue.c',
  'rith-entry.c',
  'rith-lineup.c',
  'rith-numbers.c',
  'rith-series.c',
  'rith-source.c',
  'rith-survey.c',
)
