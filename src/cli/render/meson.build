cli_sources += files('rith-render-command.c')
