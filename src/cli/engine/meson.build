cli_sources += files(
  'rith-bench-command.c',
  'rith-best-command.c',
  'rith-effort.c',
  'rith-match-command.c',
  'rith-review-command.c',
  'rith-match-record.c',
  'rith-measure-command.c',
)
