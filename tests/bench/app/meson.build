# These run the built programs or need their schema, so they are declared here in full.
bench_dep = declare_dependency(
  link_with: static_library('bench-app', 'rith-bench.c',
    dependencies: samples_dep,
    build_by_default: false,
  ),
  dependencies: samples_dep,
)
bench_options = {
  'env': {'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data'},
  'timeout': 1800,
}
bench_programs = {}
x11_dep = dependency('x11', include_type: 'system', required: wanted)

foreach name, deps : {'limits': [], 'long-game': app_dep, 'stalls': app_dep, 'start': x11_dep}
  bench_programs += {
    name: executable('bench-app-' + name, 'bench-@0@.c'.format(name),
      dependencies: [bench_dep, deps],
      build_by_default: false,
    ),
  }
endforeach

benchmark('bench-app-limits', bench_programs['limits'], args: rithmo, kwargs: bench_options)
if have_display
  benchmark('bench-app-long-game', headless,
    args: bench_programs['long-game'],
    kwargs: bench_options,
  )
  foreach files : ['500', '5000']
    benchmark('bench-app-stalls-' + files, headless,
      args: [bench_programs['stalls'], files],
      kwargs: bench_options,
    )
  endforeach
endif
if have_display and x11_dep.found()
  benchmark('bench-app-start', headless,
    args: [bench_programs['start'], rithmomachia],
    kwargs: bench_options,
  )
endif
