stage_resources = gnome.compile_resources(
  'stage-resources',
  'stage.gresource.xml',
  c_name: 'hu_stage',
)
