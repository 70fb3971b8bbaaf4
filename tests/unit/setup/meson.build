unit_tests += [
  'test-arrange.c',
  'test-block.c',
  'test-edit.c',
  'test-layout-check.c',
  'test-rules-check.c',
  'test-symmetry.c',
  'test-typing.c',
]
