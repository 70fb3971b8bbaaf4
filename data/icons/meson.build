icons_dir = datadir / 'icons' / 'hicolor'
install_data(app_id + '.svg', install_dir: icons_dir / 'scalable' / 'apps')
install_data(app_id + '-symbolic.svg', install_dir: icons_dir / 'symbolic' / 'apps')

# So that the program has its icon before it is installed.
icon_resources = gnome.compile_resources('icon-resources', 'icons.gresource.xml',
  c_name: 'rith_icons',
)
