model_headers = files(
  'rith-boxed.h',
  'rith-document.h',
  'rith-game.h',
  'rith-layout.h',
  'rith-tray.h',
  'rith-turn.h',
  'rith-variant.h',
)

model_sources = files(
  'format/rith-key-file.c',
  'format/rith-position-text.c',
  'format/rith-reader.c',
  'format/rith-writer.c',
  'rith-boxed.c',
  'rith-document.c',
  'rith-game-moves.c',
  'rith-game.c',
  'rith-layout.c',
  'rith-tray.c',
  'rith-turn.c',
  'rith-variant.c',
)

subdir('computer')
subdir('editor')
subdir('learn')
subdir('settings')
subdir('study')

model_enums = gnome.mkenums_simple('rith-enums',
  sources: core_type_headers + model_headers,
)

model_lib = shared_library('rithmomachia', model_sources, model_enums, model_resources,
  dependencies: [core_dep, gio_dep, dependency('threads')],
  # The generated enumerations include their headers by base name.
  include_directories: ['../core', 'computer', 'editor', 'learn', 'settings', 'study'],
  # Both are taken whole, so that a process has one copy of the rules.
  link_whole: [core_lib, engine_lib],
  link_args: cc.get_supported_link_arguments('-Wl,-Bsymbolic-functions'),
  soversion: 0,
  install: true,
)

model_dep = declare_dependency(
  link_with: model_lib,
  sources: model_enums[1],
  dependencies: [core_dep, gio_dep],
)

introspection_dep = dependency('gobject-introspection-1.0', required: get_option('introspection'))
if introspection_dep.found()
  model_gir = gnome.generate_gir(model_lib,
    sources: [core_type_headers, model_headers, model_sources, model_enums],
    namespace: 'Rith',
    nsversion: '1',
    includes: ['Gio-2.0'],
    include_directories: src_include,
    extra_args: ['--quiet'],
    install: true,
  )
endif
