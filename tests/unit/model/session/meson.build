unit_tests += [
  'test-analysis.c',
  'test-clock.c',
  'test-notes.c',
  'test-rematch.c',
  'test-saving.c',
  'test-session.c',
]
