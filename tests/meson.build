# docs/dev/testing.md says how to add a test. Each suite is left out if its tools are missing, unless
# -Dtests=enabled asks for them all.
fs = import('fs')
wanted = get_option('tests')
check_dep = dependency('check', version: '>= 0.15', include_type: 'system', required: wanted)
# The distribution's Python comes first: it is the one that has PyGObject.
python = find_program('/usr/bin/python3', 'python3', required: wanted)

have_display = true
foreach tool : ['Xvfb', 'dbus-run-session']
  have_display = have_display and find_program(tool, required: wanted).found()
endforeach

test_env = environment({
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': 'en',
  'RITH_BUILD_DIR': meson.project_build_root(),
  'GSETTINGS_BACKEND': 'memory',
  'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data',
  'PYTHONDONTWRITEBYTECODE': '1',
  'PYTHONPATH': meson.current_source_dir() / 'e2e',
  # Check reports each case to Meson in TAP.
  'CK_TAP_LOG_FILE_NAME': '-',
  'CK_VERBOSITY': 'silent',
  # Without these, the sanitizers miss GLib's small allocations and go on after a finding.
  'G_SLICE': 'always-malloc',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  'TSAN_OPTIONS': 'halt_on_error=1',
  # This shows where the monkey's warning or hang came from.
  'ASAN_OPTIONS': 'handle_abort=1',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions='
    + meson.current_source_dir() / 'support' / 'leaks.supp',
})
# Scripts load the model from the build folder.
test_env.prepend('GI_TYPELIB_PATH', meson.project_build_root() / 'src' / 'model')
test_env.prepend('LD_LIBRARY_PATH', meson.project_build_root() / 'src' / 'model')
test_options = {'env': test_env, 'protocol': 'tap', 'timeout': 1500}

headless = find_program('support/headless')
python_runner = files('support/tap.py')

subdir('support')
if check_dep.found()
  subdir('unit')
endif
if python.found()
  subdir('cli')
  subdir('install')
  subdir('translations')
  subdir('e2e')
endif
subdir('bench')
subdir('tuning')
subdir('fuzz')
subdir('monkey')
