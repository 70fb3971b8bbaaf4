unit_tests += [
  'test-numbers.c',
  'test-progressions.c',
  'test-survey-brute-force.c',
]
widget_tests += 'test-widgets.c'
