e2e_tests += [
  'test_files.py',
  'test_kills.py',
  'test_print.py',
  'test_whole_games.py',
]
