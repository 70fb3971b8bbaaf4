ui_resources += gnome.compile_resources('settings-resources', 'settings.gresource.xml',
  c_name: 'rith_settings',
)
