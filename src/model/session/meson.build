model_headers += files('rith-session.h')

model_sources += files(
  'rith-line-edit.c',
  'rith-move-rows.c',
  'rith-session.c',
)
