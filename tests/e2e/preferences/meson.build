e2e_tests += [
  'test_preferences.py',
  'test_variants_in_play.py',
]
