cli_sources = files('rith-command-input.c', 'rith-rules-commands.c', 'rithmo.c')
subdir('engine')
subdir('learn')
subdir('render')

rithmo = executable('rithmo', cli_sources,
  dependencies: [model_dep, draw_dep],
  install: true,
)
