# One bundle, since GTK looks through every bundle for each of several hundred icon folders.
ui_resources = [
  icon_resources,
  gnome.compile_resources('ui-resources', 'ui.gresource.xml', c_name: 'rith_ui'),
]
