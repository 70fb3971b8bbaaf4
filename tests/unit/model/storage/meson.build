unit_tests += [
  'test-archive.c',
  'test-library.c',
]
