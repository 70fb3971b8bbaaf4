unit_tests += [
  'test-lessons.c',
  'test-misses.c',
  'test-puzzles.c',
  'test-questions.c',
  'test-reference.c',
]
widget_tests += ['test-widgets.c']
