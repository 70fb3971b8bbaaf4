unit_tests += [
  'test-archive.c',
  'test-choices.c',
  'test-notes.c',
  'test-shelf.c',
  'test-whole-games.c',
]
widget_tests += ['test-dialogs.c']
