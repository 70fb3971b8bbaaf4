unit_tests += [
  'test-differences.c',
  'test-guide.c',
  'test-misses.c',
  'test-questions.c',
  'test-reference.c',
  'test-worksheet.c',
]
