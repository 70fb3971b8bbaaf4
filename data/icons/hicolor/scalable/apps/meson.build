# The copy in the build folder serves the program while it is not installed.
configure_file(
  input: app_id + '.svg',
  output: app_id + '.svg',
  copy: true,
  install_dir: icons_dir / 'scalable' / 'apps',
)
