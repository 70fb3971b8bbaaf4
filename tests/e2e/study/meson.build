e2e_tests += [
  'test_sidebar.py',
  'test_view.py',
]
