# Each folder's meson.build adds file names to these lists, one program a file. Each has its own
# main(), and prints its figures.
#   benchmarks         run without a display, and link with the model and the drawing code
#   widget_benchmarks  run on a private display, and link with the application's widgets too
foreach folder : ['app', 'board', 'engine', 'study']
  benchmarks = []
  widget_benchmarks = []
  subdir(folder)

  foreach file : benchmarks + (have_display ? widget_benchmarks : [])
    name = 'bench-@0@-@1@'.format(folder, fs.stem(file).replace('bench-', ''))
    has_widgets = file in widget_benchmarks
    program = executable(name, folder / file,
      dependencies: [samples_dep, has_widgets ? app_dep : draw_dep],
      build_by_default: false,
    )
    benchmark(name, has_widgets ? headless : program,
      args: has_widgets ? program : [],
      timeout: 1800,
    )
  endforeach
endforeach
