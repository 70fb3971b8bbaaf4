model_headers += files('rith-session.h')

model_sources += files(
  'rith-game-file.c',
  'rith-line-edit.c',
  'rith-move-rows.c',
  'rith-session.c',
)
