fs = import('fs')

# xgettext does not know .rith and .ini files, but they are close enough to desktop files. Their
# text is extracted first, and joins the rest as one more input. Each group has some text that is
# not ASCII, without which xgettext names no charset and then warns of that.
data_groups = {
  'names': {'suffixes': ['rith', 'ini'], 'keywords': ['name']},
  'texts': {'suffixes': ['rith'], 'keywords': ['description', 'chapter', 'task', 'hint', 'done']},
}
xgettext = find_program('xgettext')
data_pots = []
data_pot_paths = []
foreach title, group : data_groups
  names = []
  paths = []
  foreach line : fs.read('POTFILES.data').split('\n')
    if line.split('.')[-1] in group['suffixes']
      names += line
      paths += meson.project_source_root() / line
    endif
  endforeach

  keyword_args = ['--keyword']
  foreach keyword : group['keywords']
    keyword_args += '--keyword=' + keyword
  endforeach

  data_pots += custom_target(
    output: title + '.pot',
    depend_files: paths,
    build_by_default: true,
    command: [
      xgettext, '--language=Desktop', '--from-code=UTF-8', '--output=@OUTPUT@', keyword_args,
      '--directory=' + meson.project_source_root(), names,
    ],
  )
  data_pot_paths += data_pots[-1].full_path()
endforeach

xgettext_args = [
  '--from-code=UTF-8',
  '--add-comments=Translators',
  '--add-location=file',
  '--keyword=_',
  '--keyword=N_',
  '--keyword=C_:1c,2',
  '--keyword=NC_:1c,2',
  '--keyword=g_dngettext:2,3',
  '--flag=g_dngettext:2:pass-c-format',
  '--flag=g_dngettext:3:pass-c-format',
  '--flag=g_strdup_printf:1:c-format',
  '--flag=g_set_error:4:c-format',
  '--flag=rith_fail:3:c-format',
] + data_pot_paths

translations = i18n.gettext(meson.project_name(), args: xgettext_args)
