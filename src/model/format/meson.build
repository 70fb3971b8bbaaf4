model_sources += files(
  'rith-extras.c',
  'rith-file-text.c',
  'rith-key-file.c',
  'rith-movetext-reader.c',
  'rith-movetext-writer.c',
  'rith-note-text.c',
  'rith-position-text.c',
  'rith-reader.c',
  'rith-short-text.c',
  'rith-tidier.c',
  'rith-writer.c',
)
