e2e_tests += ['test_advice.py', 'test_opponent.py']
