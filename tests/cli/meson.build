foreach name : ['rithmo', 'print', 'engine']
  test('cli-' + name, python,
    args: [python_runner, files('test_@0@.py'.format(name))],
    depends: rithmo,
    suite: 'cli',
    kwargs: test_options,
  )
endforeach

if is_variable('model_typelib') and run_command(python, '-c', 'import gi', check: wanted.enabled()).returncode() == 0
  foreach name : ['introspection', 'library', 'example']
    test('cli-' + name, python,
      args: [python_runner, files('test_@0@.py'.format(name))],
      depends: model_typelib,
      suite: 'cli',
      kwargs: test_options,
    )
  endforeach
endif
