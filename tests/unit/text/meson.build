unit_tests += [
  'test-plan-words.c',
  'test-words.c',
]
