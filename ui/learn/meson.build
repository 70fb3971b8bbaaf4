ui_resources += gnome.compile_resources('learn-resources', 'learn.gresource.xml', c_name: 'rith_learn')
