unit_tests += [
  'test-misses.c',
  'test-questions.c',
  'test-reference.c',
]
