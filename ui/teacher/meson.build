teacher_resources = gnome.compile_resources(
  'teacher-resources',
  'teacher.gresource.xml',
  c_name: 'hu_teacher',
)
