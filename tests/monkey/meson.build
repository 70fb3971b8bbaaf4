monkey_deps = [
  dependency('gtk4-x11', include_type: 'system', required: wanted),
  dependency('x11', include_type: 'system', required: wanted),
  dependency('xtst', include_type: 'system', required: wanted),
]
foreach dep : monkey_deps
  if not dep.found() or not have_display
    subdir_done()
  endif
endforeach

monkey = executable('monkey',
  'monkey.c',
  'rith-antics.c',
  'rith-census.c',
  'rith-choosers.c',
  'rith-glance.c',
  'rith-hands.c',
  'rith-icon-loading.c',
  'rith-ledger.c',
  'rith-warnings.c',
  'rith-window-manager.c',
  c_args: '-DSOURCE_DIR="@0@"'.format(meson.project_source_root()),
  link_args: [
    '-Wl,--wrap=gtk_print_operation_run',
    '-Wl,--wrap=rith_archive_delete',
    '-Wl,--wrap=rith_choose_file_to_open',
    '-Wl,--wrap=rith_choose_file_to_save',
  ],
  dependencies: [app_dep, samples_dep, monkey_deps],
  build_by_default: false,
)

# The toolkit's own leaks would drown LeakSanitizer's report. rith-census.c finds the program's.
monkey_env = test_env
monkey_env.append('ASAN_OPTIONS', 'detect_leaks=0')

test('monkey', headless,
  args: monkey,
  depends: schemas,
  suite: 'widgets',
  kwargs: test_options + {'env': monkey_env},
)
