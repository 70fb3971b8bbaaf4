unit_tests += 'test-game.c'
unit_tests += 'test-reader.c'
unit_tests += 'test-writer.c'
