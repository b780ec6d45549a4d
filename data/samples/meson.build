samples_resources = gnome.compile_resources(
  'samples-resources',
  'samples.gresource.xml',
  c_name: 'hu_samples',
)
