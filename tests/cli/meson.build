test('cli-rithmo', python,
  args: [python_runner, files('test_rithmo.py')],
  depends: rithmo,
  suite: 'cli',
  kwargs: test_options,
)

if is_variable('model_gir') and run_command(python, '-c', 'import gi', check: wanted.enabled()).returncode() == 0
  test('cli-introspection', python,
    args: [python_runner, files('test_introspection.py')],
    depends: model_gir,
    suite: 'cli',
    kwargs: test_options,
  )
endif
