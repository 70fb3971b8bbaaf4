core_sources = files(
  'rith-error.c',
  'rith-figure.c',
  'rith-harmony.c',
  'rith-line.c',
  'rith-minor.c',
  'rith-move.c',
  'rith-notation.c',
  'rith-option-table.c',
  'rith-options.c',
  'rith-perft.c',
  'rith-piece.c',
  'rith-play.c',
  'rith-position.c',
  'rith-refusal.c',
  'rith-report.c',
  'rith-rules.c',
  'rith-square.c',
  'rith-threat.c',
  'rith-victory.c',
  'rith-words.c',
)
subdir('study')
subdir('layout')

core_lib = static_library('rith-core', core_sources,
  include_directories: src_include,
  dependencies: [glib_dep, math_dep],
  pic: true,
)

# Headers only: the one copy of the code is inside the model's shared library.
core_dep = declare_dependency(include_directories: src_include, dependencies: [glib_dep, math_dep])
