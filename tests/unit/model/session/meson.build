unit_tests += ['test-session.c']
