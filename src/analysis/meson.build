analysis_sources = files(
  'rith-catalogue.c',
  'rith-entry.c',
  'rith-lineup.c',
  'rith-minor-plan.c',
  'rith-numbers.c',
  'rith-plan.c',
  'rith-planner.c',
  'rith-reach.c',
  'rith-routes.c',
  'rith-series.c',
  'rith-source.c',
  'rith-survey.c',
)
