unit_tests += [
  'test-aims.c',
  'test-beginner.c',
  'test-capture-filter.c',
  'test-evaluation.c',
  'test-match.c',
  'test-search.c',
  'test-solver.c',
  'test-standings.c',
  'test-start-proof.c',
]
thread_tests += ['test-match-jobs.c', 'test-threads.c']
