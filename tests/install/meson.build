foreach tool : ['appstreamcli', 'desktop-file-validate', 'gio', 'update-mime-database', 'xmllint']
  if not find_program(tool, required: wanted).found()
    subdir_done()
  endif
endforeach

# It installs what is built, so the build must be whole.
test('install', python,
  args: [python_runner, files('test_install.py')],
  depends: [rithmo, rithmomachia, desktop_file, metainfo_file, mime_file, translations[0],
    get_variable('model_typelib', [])],
  suite: 'install',
  kwargs: test_options,
)
