unit_tests += [
  'test-saving.c',
  'test-session.c',
]
