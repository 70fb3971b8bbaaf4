# Each folder's meson.build adds the names of its Python files to e2e_tests.
have_atspi = run_command(python, '-c', 'import gi; gi.require_version("Atspi", "2.0")',
  check: wanted.enabled(),
).returncode() == 0

if not (have_display and have_atspi and find_program('xdotool', required: wanted).found())
  subdir_done()
endif

# Older toolkits do not need it, but the lint needs its flags.
shared_module('true-bounds', '../support/true-bounds.c',
  dependencies: [gtk_dep, adwaita_dep],
  build_by_default: gtk_dep.version().version_compare('>= 4.10'),
)

folders = [
  'play',
  'board',
  'study',
  'games',
  'preferences',
  'editor',
  'computer',
  'learn',
  'access',
]

foreach folder : folders
  e2e_tests = []
  subdir(folder)
  foreach file : e2e_tests
    test('e2e-@0@-@1@'.format(folder, fs.stem(file).replace('test_', '')), headless,
      args: [python.full_path(), python_runner, files(folder / file)],
      suite: 'e2e',
      # These take longest, so they start first.
      priority: 1,
      kwargs: test_options,
    )
  endforeach
endforeach
