ui_resources += gnome.compile_resources('study-resources', 'study.gresource.xml', c_name: 'rith_study')
