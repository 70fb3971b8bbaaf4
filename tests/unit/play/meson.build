widget_tests += 'test-sentences.c'
