src_include = include_directories('.')

# The layers that need GLib alone. The lint checks which of them may include which.
subdir('disk')
subdir('rules')
subdir('analysis')
subdir('text')
subdir('setup')
subdir('engine')
subdir('teach')

core_deps = [glib_dep, math_dep, dependency('threads')]
core_lib = static_library('rith-core',
  [disk_sources, rules_sources, analysis_sources, text_sources, setup_sources,
   engine_sources, teach_sources],
  include_directories: src_include,
  dependencies: core_deps,
  gnu_symbol_visibility: 'hidden',
  pic: true,
)
core_dep = declare_dependency(
  link_with: core_lib,
  include_directories: src_include,
  dependencies: core_deps,
)

subdir('model')
subdir('draw')
subdir('cli')
subdir('app')
