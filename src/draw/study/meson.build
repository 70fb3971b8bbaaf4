draw_sources += files(
  'rith-draw-series.c',
  'rith-study-ink.c',
  'rith-timeline-chart.c',
)
