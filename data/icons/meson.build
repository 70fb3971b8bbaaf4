icons_dir = datadir / 'icons' / 'hicolor'
subdir('hicolor/scalable/apps')
install_data('hicolor/symbolic/apps' / app_id + '-symbolic.svg',
  install_dir: icons_dir / 'symbolic' / 'apps',
)
