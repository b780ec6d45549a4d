stage_test_schemas = custom_target(
  input: meson.project_source_root() / 'data' / app_id + '.gschema.xml',
  output: 'gschemas.compiled',
  command: [
    find_program('glib-compile-schemas'),
    '--targetdir=@OUTDIR@',
    meson.project_source_root() / 'data',
  ],
)

stage_test_options = {
  'depends': stage_test_schemas,
  'env': {
    'GSETTINGS_BACKEND': 'memory',
    'GSETTINGS_SCHEMA_DIR': meson.current_build_dir(),
    'GSK_RENDERER': 'cairo',
    'GTK_A11Y': 'none',
  },
  'suite': 'gtk',
  'timeout': 120,
}

classroom_lib = static_library(
  'classroom',
  'classroom.c',
  'inspection.c',
  'rounds.c',
  'waiting.c',
  dependencies: [stage_dep, soup_dep],
  kwargs: library_options,
)

classroom_dep = declare_dependency(
  link_with: classroom_lib,
  dependencies: [stage_dep, soup_dep, dependency('gstreamer-base-1.0')],
)

foreach name : [
  'clips',
  'code-text',
  'controls',
  'kinds',
  'layout',
  'number-bins',
  'pictures',
  'scene-stack',
  'text-fit',
]
  test(
    'stage-' + name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: classroom_dep, kwargs: library_options),
    protocol: 'tap',
    kwargs: stage_test_options,
  )
endforeach

benchmark(
  'stage-frames',
  executable('benchmark-frames', 'benchmark-frames.c', dependencies: classroom_dep, kwargs: library_options),
  kwargs: stage_test_options + {'timeout': 240},
)
