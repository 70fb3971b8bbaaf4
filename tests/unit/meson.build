# Each folder's meson.build adds file names to these lists, one program a file:
#   unit_tests    run without a display, and link with the model and the drawing code
#   widget_tests  run on a private display, and link with the application's widgets too
#   thread_tests  unit tests that ThreadSanitizer also runs
unit_deps = [unit_main_dep, draw_dep]
widget_deps = [widget_main_dep, app_dep]

folders = [
  'disk',
  'rules',
  'analysis',
  'text',
  'setup',
  'engine',
  'teach',
  'model',
  'model/format',
  'model/session',
  'model/storage',
  'model/trial',
  'draw',
  'app',
]

foreach folder : folders
  unit_tests = []
  widget_tests = []
  thread_tests = []
  subdir(folder)

  foreach file : unit_tests + thread_tests + (have_display ? widget_tests : [])
    name = folder.replace('/', '-') + '-' + fs.stem(file).replace('test-', '')
    program = executable(name, folder / file,
      dependencies: file in widget_tests ? widget_deps : unit_deps,
      build_by_default: false,
    )
    if file in widget_tests
      test(name, headless, args: program, suite: 'widgets', kwargs: test_options)
    else
      test(name, program, suite: file in thread_tests ? 'threads' : 'unit', kwargs: test_options)
    endif
  endforeach
endforeach
