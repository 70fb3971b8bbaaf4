unit_tests += [
  'test-drawing.c',
  'test-export.c',
  'test-geometry.c',
  'test-print.c',
  'test-roman.c',
  'test-timeline-chart.c',
]
