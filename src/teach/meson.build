teach_sources = files(
  'rith-arithmetic.c',
  'rith-example.c',
  'rith-forced-win.c',
  'rith-miss.c',
  'rith-question.c',
  'rith-reference-captures.c',
  'rith-reference-victories.c',
  'rith-reference.c',
  'rith-shortfall.c',
  'rith-stage.c',
  'rith-task.c',
)
