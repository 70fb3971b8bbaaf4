e2e_tests += [
  'test_generator.py',
  'test_guide.py',
  'test_lessons.py',
  'test_own_puzzles.py',
  'test_reference.py',
  'test_work_it_out.py',
]
