app_sources += files(
  'rith-aids-page.c',
  'rith-appearance-page.c',
  'rith-option-row.c',
  'rith-preferences.c',
  'rith-rule-groups.c',
  'rith-variant-actions.c',
  'rith-variant-group.c',
  'rith-variant-page.c',
)
