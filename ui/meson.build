ui_resources = [
  icon_resources,
  gnome.compile_resources('ui-resources', 'ui.gresource.xml', c_name: 'rith_ui'),
]

subdir('board')
subdir('editor')
subdir('learn')
subdir('play')
subdir('settings')
subdir('study')
