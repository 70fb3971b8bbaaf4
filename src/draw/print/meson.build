draw_sources += files(
  'rith-flow.c',
  'rith-line-art.c',
  'rith-pages.c',
  'rith-print-board.c',
  'rith-print-diagram.c',
  'rith-print-game.c',
  'rith-print-pieces.c',
  'rith-print-rules.c',
  'rith-print-tables.c',
  'rith-print-worksheet.c',
  'rith-print.c',
  'rith-type.c',
)
