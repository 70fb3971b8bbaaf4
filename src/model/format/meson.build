model_sources += files(
  'rith-key-file.c',
  'rith-position-text.c',
  'rith-reader.c',
  'rith-writer.c',
)
