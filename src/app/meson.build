app_sources = files(
  'rith-app-options.c',
  'rith-app-settings.c',
  'rith-application.c',
)

subdir('board')
subdir('editor')
subdir('games')
subdir('learn')
subdir('play')
subdir('preferences')
subdir('print')
subdir('study')
subdir('trial')
subdir('widgets')
subdir('window')

app_deps = [model_dep, draw_dep, gtk_dep, adwaita_dep]
app_lib = static_library('rith-app', app_sources, ui_resources, dependencies: app_deps)

# Whole, since nothing refers to the resources: they register themselves.
app_dep = declare_dependency(link_whole: app_lib, dependencies: app_deps)

rithmomachia = executable('rithmomachia', 'main.c',
  dependencies: app_dep,
  install: true,
)
