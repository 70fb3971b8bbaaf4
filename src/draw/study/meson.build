draw_sources += files('rith-draw-series.c')
