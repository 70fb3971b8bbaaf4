e2e_tests += ['test_library.py', 'test_pieces.py', 'test_tools.py']
