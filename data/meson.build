subdir('samples')
subdir('sounds')

schema = files(app_id + '.gschema.xml')
install_data(schema, install_dir: get_option('datadir') / 'glib-2.0' / 'schemas')
gnome.post_install(glib_compile_schemas: true)

# For running from the build folder.
compiled_schema = gnome.compile_schemas(build_by_default: true, depend_files: schema)
