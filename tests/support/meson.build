support_include = include_directories('..')

# Samples need no Check, so that benchmarks can use them too.
samples_dep = declare_dependency(
  link_with: static_library('test-samples',
    ['rith-test-random.c', 'rith-test-text.c', 'rith-test-trees.c'],
    include_directories: support_include,
    dependencies: model_dep,
  ),
  include_directories: support_include,
  dependencies: model_dep,
)

if check_dep.found()
  support_dep = declare_dependency(
    link_with: static_library('test-support',
      ['rith-test.c', 'rith-test-layouts.c', 'rith-test-lines.c'],
      c_args: '-DTESTS_DIR="@0@"'.format(meson.project_source_root() / 'tests'),
      dependencies: [samples_dep, check_dep],
    ),
    dependencies: [samples_dep, check_dep],
  )
  unit_main_dep = declare_dependency(
    link_with: static_library('test-main', 'rith-test-main.c', dependencies: support_dep),
    dependencies: support_dep,
  )
  widget_main_dep = declare_dependency(
    link_with: static_library('test-widgets', 'rith-test-widgets.c',
      dependencies: [support_dep, adwaita_dep],
    ),
    dependencies: [support_dep, adwaita_dep],
  )
endif
