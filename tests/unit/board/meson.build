unit_tests += ['test-drawing.c', 'test-export.c', 'test-geometry.c', 'test-roman.c']
widget_tests += ['test-motion.c', 'test-move-input.c', 'test-views.c']
