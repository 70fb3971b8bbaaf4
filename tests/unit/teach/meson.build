unit_tests += [
  'test-guide.c',
  'test-misses.c',
  'test-questions.c',
  'test-reference.c',
]
