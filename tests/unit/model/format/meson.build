unit_tests += [
  'test-extras.c',
  'test-movetext.c',
  'test-reader.c',
  'test-short-text.c',
  'test-typed.c',
  'test-whole-games.c',
  'test-writer.c',
]
