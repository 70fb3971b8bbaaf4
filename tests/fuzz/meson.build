fuzz_dep = declare_dependency(
  link_with: static_library('fuzz-checks', 'rith-fuzz.c',
    dependencies: samples_dep,
    build_by_default: false,
  ),
  dependencies: samples_dep,
)

if check_dep.found()
  test('fuzz-seeds',
    executable('fuzz-seeds', 'test-seeds.c',
      dependencies: [fuzz_dep, unit_main_dep],
      build_by_default: false,
    ),
    suite: 'unit',
    kwargs: test_options,
  )
endif

# `./dev fuzz` sets up a build in which they can be linked.
foreach reader : ['document', 'position', 'moves']
  executable('fuzz-' + reader, 'libfuzzer.c',
    c_args: '-DFUZZ_FUNCTION=rith_fuzz_' + reader,
    link_args: '-fsanitize=fuzzer',
    dependencies: fuzz_dep,
    build_by_default: false,
  )
endforeach
