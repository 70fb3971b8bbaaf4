unit_tests += [
  'test-captures.c',
  'test-endings.c',
  'test-moves.c',
  'test-notation.c',
  'test-random-games.c',
  'test-references.c',
]
