e2e_tests += ['test_input.py', 'test_render.py']
