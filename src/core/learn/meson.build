core_sources += files(
  'rith-arithmetic.c',
  'rith-example.c',
  'rith-goal.c',
  'rith-miss.c',
  'rith-question.c',
  'rith-reference-captures.c',
  'rith-reference-victories.c',
  'rith-reference.c',
  'rith-shortfall.c',
  'rith-stage.c',
)
