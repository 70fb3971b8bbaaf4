helpers += 'rith-test-lines.c'
unit_tests += [
  'test-computer.c',
  'test-evaluation.c',
  'test-hints.c',
  'test-match.c',
  'test-review.c',
  'test-scout.c',
  'test-search.c',
  'test-solver.c',
]
thread_tests += 'test-threads.c'
