unit_tests += ['test-write.c']
