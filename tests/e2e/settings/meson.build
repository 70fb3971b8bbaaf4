e2e_tests += [
  'test_files.py',
  'test_kills.py',
  'test_preferences.py',
  'test_variants_in_play.py',
  'test_whole_games.py',
]
