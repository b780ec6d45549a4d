sound_resources = gnome.compile_resources(
  'sounds-resources',
  'sounds.gresource.xml',
  c_name: 'hu_sounds',
)
