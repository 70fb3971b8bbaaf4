model_headers += files('rith-session.h')

model_sources += files(
  'rith-clock.c',
  'rith-game-file.c',
  'rith-game-record.c',
  'rith-line-edit.c',
  'rith-move-rows.c',
  'rith-notes.c',
  'rith-rematch.c',
  'rith-retry.c',
  'rith-reviewer.c',
  'rith-session.c',
)
