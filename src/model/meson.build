# Only the headers that declare something RITH_PUBLIC: they are scanned for introspection.
model_headers = files(
  'rith-boxed.h',
  'rith-document.h',
  'rith-annotation.h',
  'rith-game.h',
  'rith-node.h',
  'rith-layout.h',
  'rith-tray.h',
  'rith-turn.h',
  'rith-variant.h',
)

model_sources = files(
  'rith-boxed.c',
  'rith-built-in-variants.c',
  'rith-document.c',
  'rith-annotation.c',
  'rith-node.c',
  'rith-path.c',
  'rith-game.c',
  'rith-layout.c',
  'rith-narration.c',
  'rith-new-game-options.c',
  'rith-read-only-list.c',
  'rith-time-control.c',
  'rith-tones.c',
  'rith-tray.c',
  'rith-turn.c',
  'rith-variant.c',
)

subdir('computer')
subdir('editor')
subdir('format')
subdir('learn')
subdir('session')
subdir('storage')
subdir('study')
subdir('trial')

core_public_headers = files(
  '../rules/rith-error.h',
  '../rules/rith-harmony.h',
  '../rules/rith-minor.h',
  '../rules/rith-move.h',
  '../rules/rith-notation.h',
  '../rules/rith-piece.h',
  '../rules/rith-position.h',
  '../rules/rith-report.h',
  '../rules/rith-rules.h',
  '../rules/rith-set.h',
  '../rules/rith-size.h',
  '../rules/rith-square.h',
  '../rules/rith-threat.h',
  '../rules/rith-victory.h',
  '../text/rith-words.h',
)

model_enums = gnome.mkenums_simple('rith-enums',
  sources: core_public_headers + model_headers,
  header_prefix: '#include "rules/rith-export.h"',
  decorator: 'RITH_PUBLIC',
)

model_deps = [core_dep, gio_dep]
model_lib = static_library('rith-model', model_sources, model_enums, model_resources,
  dependencies: model_deps,
  # The generated enumerations include their headers by base name.
  include_directories: ['../rules', '../text', 'computer', 'editor', 'session', 'study'],
  gnu_symbol_visibility: 'hidden',
  pic: true,
)

model_dep = declare_dependency(
  link_with: model_lib,
  sources: model_enums[1],
  dependencies: model_deps,
)

# The same objects, for scripts. The programs and the tests link them statically.
public_lib = shared_library('rithmomachia',
  link_whole: [model_lib, core_lib],
  dependencies: [core_deps, gio_dep],
  soversion: 0,
  install: true,
)

introspection_dep = dependency('gobject-introspection-1.0', required: get_option('introspection'))
if introspection_dep.found()
  subdir('introspection')
  model_gir = custom_target(
    input: [public_lib, scanned_gir],
    output: 'Rith-1.gir',
    command: [trim_gir, find_program('nm'), '@INPUT@', '@OUTPUT@'],
    install: true,
    install_dir: get_option('datadir') / 'gir-1.0',
  )
  model_typelib = custom_target(
    input: model_gir,
    output: 'Rith-1.typelib',
    command: [find_program('g-ir-compiler'), '@INPUT@', '--output', '@OUTPUT@'],
    install: true,
    install_dir: get_option('libdir') / 'girepository-1.0',
  )
endif
