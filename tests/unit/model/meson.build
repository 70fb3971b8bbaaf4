unit_tests += [
  'test-computer.c',
  'test-draft.c',
  'test-game.c',
  'test-hints.c',
  'test-layouts.c',
  'test-lessons.c',
  'test-narration.c',
  'test-new-game-options.c',
  'test-progressions.c',
  'test-puzzles.c',
  'test-review.c',
  'test-tree.c',
]
