cli_sources += files('rith-print-command.c', 'rith-render-command.c')
