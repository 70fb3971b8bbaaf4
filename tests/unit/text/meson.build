unit_tests += [
  'test-words.c',
]
