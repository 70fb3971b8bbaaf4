unit_tests += [
  'test-clock.c',
  'test-rematch.c',
  'test-saving.c',
  'test-session.c',
]
