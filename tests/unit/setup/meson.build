unit_tests += [
  'test-arrange.c',
  'test-edit.c',
  'test-layout-check.c',
  'test-rules-check.c',
]
