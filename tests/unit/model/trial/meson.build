unit_tests += ['test-adjustment.c', 'test-trial.c', 'test-variant-figures.c']
