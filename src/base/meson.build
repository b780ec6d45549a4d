base_deps = [glib_dep, json_dep, pango_dep, qrencode_dep, math_dep]

base_lib = static_library(
  'hu-base',
  'json-reader.c',
  'json-writer.c',
  'name.c',
  'qr-code.c',
  'random.c',
  'typed-number.c',
  'typed-text.c',
  dependencies: base_deps,
  kwargs: library_options,
)

base_dep = declare_dependency(link_with: base_lib, dependencies: base_deps)
