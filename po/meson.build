fs = import('fs')

# xgettext does not know .rith and .ini files, but they are close enough to desktop files. Their
# text is extracted first, and joins the rest as one more input.
data_files = []
foreach line : fs.read('POTFILES.data').strip().split('\n')
  if not line.startswith('#')
    data_files += files('..' / line)
  endif
endforeach

data_pot = custom_target('data-pot',
  output: 'data.pot',
  depend_files: data_files,
  build_by_default: true,
  command: [
    find_program('xgettext'),
    '--language=Desktop', '--from-code=UTF-8', '--output=@OUTPUT@',
    '--keyword', '--keyword=name', '--keyword=description',
    '--keyword=task', '--keyword=hint', '--keyword=done',
    '--directory=' + meson.project_source_root(),
    '--files-from=' + meson.current_source_dir() / 'POTFILES.data',
  ],
)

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
  data_pot.full_path(),
]

translations = i18n.gettext(meson.project_name(), args: xgettext_args)
