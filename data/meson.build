model_resources = [
  gnome.compile_resources('variants-resources', 'variants.gresource.xml', c_name: 'rith_variants'),
]
subdir('layouts')
subdir('learn')
