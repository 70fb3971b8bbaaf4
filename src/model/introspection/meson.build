# A folder of its own, since the scanner's files have the same names as the trimmed ones.
scanned_gir = gnome.generate_gir(public_lib,
  sources: [core_public_headers, model_headers, model_sources, model_enums, 'rith-skipped.h'],
  namespace: 'Rith',
  nsversion: '1',
  includes: ['Gio-2.0'],
  include_directories: src_include,
  extra_args: ['--quiet'],
  build_by_default: false,
)[0]
trim_gir = find_program('trim_gir.py')
