unit_tests += [
  'test-reader.c',
  'test-whole-games.c',
  'test-writer.c',
]
