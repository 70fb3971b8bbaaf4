e2e_tests += ['test_keyboard.py', 'test_shortcuts.py']
