core_sources = files(
  'rith-error.c',
  'rith-figure.c',
  'rith-harmony.c',
  'rith-i18n.c',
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

# The headers whose types the model's interface uses.
core_type_headers = files(
  'rith-error.h',
  'rith-harmony.h',
  'rith-minor.h',
  'rith-move.h',
  'rith-piece.h',
  'rith-position.h',
  'rith-report.h',
  'rith-rules.h',
  'rith-set.h',
  'rith-square.h',
  'rith-threat.h',
  'rith-victory.h',
  'rith-words.h',
)

subdir('study')
subdir('layout')
subdir('scout')
subdir('learn')
subdir('settings')

core_lib = static_library('rith-core', core_sources,
  include_directories: src_include,
  dependencies: [glib_dep, math_dep],
  pic: true,
)

# Headers only: the one copy of the code is inside the model's shared library.
core_dep = declare_dependency(include_directories: src_include, dependencies: [glib_dep, math_dep])
