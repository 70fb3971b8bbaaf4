cli_sources += files('rith-puzzle-maker.c', 'rith-puzzle-recipes.c', 'rith-puzzles-command.c')
