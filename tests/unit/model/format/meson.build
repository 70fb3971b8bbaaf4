unit_tests += [
  'test-movetext.c',
  'test-reader.c',
  'test-whole-games.c',
  'test-writer.c',
]
