teacher_test_env = environment({
  'G_DEBUG': 'fatal-warnings',
  'GSETTINGS_BACKEND': 'memory',
  'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data',
  'GSK_RENDERER': 'cairo',
  'GTK_A11Y': 'test',
  'LC_ALL': 'C.UTF-8',
})

teacher_fixture = static_library(
  'teacher-fixture',
  'fixture.c',
  dependencies: teacher_dep,
  kwargs: library_options,
)

foreach name : ['data', 'dialogs', 'editor', 'library', 'window']
  test(
    'teacher-' + name,
    executable(
      'test-' + name,
      'test-' + name + '.c',
      dependencies: teacher_dep,
      link_with: teacher_fixture,
      kwargs: library_options,
    ),
    depends: compiled_schema,
    env: teacher_test_env,
    protocol: 'tap',
    suite: 'gtk',
    timeout: 120,
  )
endforeach

benchmark(
  'library',
  executable(
    'benchmark-library',
    'benchmark-library.c',
    dependencies: teacher_dep,
    link_with: teacher_fixture,
    kwargs: library_options,
  ),
  depends: compiled_schema,
  env: teacher_test_env,
  timeout: 120,
)
