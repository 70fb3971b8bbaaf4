helpers += 'layout-helpers.c'
unit_tests += ['test-arrange.c', 'test-draft.c', 'test-edit.c', 'test-library.c', 'test-review.c']
widget_tests += 'test-view.c'
