text_sources = files(
  'rith-i18n.c',
  'rith-rule-words.c',
  'rith-study-words.c',
  'rith-words.c',
)
