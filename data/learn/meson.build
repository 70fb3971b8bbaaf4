model_resources += gnome.compile_resources('lessons-resources', 'lessons.gresource.xml',
  c_name: 'rith_lessons',
)
