unit_tests += [
  'test-numbers.c',
  'test-survey-brute-force.c',
]
