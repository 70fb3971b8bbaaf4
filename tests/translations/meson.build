translations_env = test_env
translations_env.set('RITH_XGETTEXT_ARGS', xgettext_args, separator: '\t')

foreach name : ['catalogues', 'spanish']
  test('translations-' + name, python,
    args: [python_runner, files('test_@0@.py'.format(name))],
    depends: [data_pots, translations[0], rithmo, desktop_file, metainfo_file, mime_file],
    suite: 'translations',
    kwargs: test_options + {'env': translations_env},
  )
endforeach
