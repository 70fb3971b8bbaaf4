app_sources += files(
  'rith-army-card.c',
  'rith-checks-button.c',
  'rith-draft-progressions.c',
  'rith-edit-input.c',
  'rith-editor-view.c',
  'rith-layout-row.c',
  'rith-library-page.c',
  'rith-number-field.c',
  'rith-palette.c',
  'rith-piece-button.c',
  'rith-piece-drag.c',
  'rith-piece-form.c',
)
