app_sources += files(
  'rith-page-preview.c',
  'rith-print-dialog.c',
  'rith-printer.c',
)
