text_sources = files(
  'rith-goal.c',
  'rith-i18n.c',
  'rith-match-words.c',
  'rith-plan-words.c',
  'rith-ratio-words.c',
  'rith-rule-words.c',
  'rith-study-words.c',
  'rith-timeline-words.c',
  'rith-taking-words.c',
  'rith-words.c',
)
