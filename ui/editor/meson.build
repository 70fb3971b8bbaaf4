ui_resources += gnome.compile_resources('editor-resources', 'editor.gresource.xml',
  c_name: 'rith_editor',
)
