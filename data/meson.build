model_resources = [
  gnome.compile_resources('variants-resources', 'variants.gresource.xml', c_name: 'rith_variants'),
]
subdir('desktop')
subdir('icons')
subdir('layouts')
subdir('learn')

install_man('man/rithmo.6', 'man/rithmomachia.6')

# The compiled copy serves the tests, and the program while it is not installed.
schemas = gnome.compile_schemas(depend_files: app_id + '.gschema.xml', build_by_default: true)
install_data(app_id + '.gschema.xml', install_dir: datadir / 'glib-2.0' / 'schemas')

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: true,
)
