e2e_tests += ['test_keyboard.py', 'test_names.py', 'test_phone.py', 'test_shortcuts.py']
