unit_tests += [
  'test-captors.c',
  'test-numbers.c',
  'test-planner.c',
  'test-reach.c',
  'test-survey-brute-force.c',
  'test-timeline.c',
  'test-takings.c',
]
