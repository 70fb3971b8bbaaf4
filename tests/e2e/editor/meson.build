e2e_tests += ['test_design.py', 'test_library.py', 'test_pieces.py', 'test_tools.py', 'test_trial.py']
