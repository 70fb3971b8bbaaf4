model_resources += gnome.compile_resources('layouts-resources', 'layouts.gresource.xml',
  c_name: 'rith_layouts',
)
