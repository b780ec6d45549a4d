formats_deps = [quiz_dep, gio_dep, pixbuf_dep]

formats_lib = static_library(
  'hu-formats',
  'media.c',
  'quiz-loader.c',
  dependencies: formats_deps,
  kwargs: library_options,
)

formats_dep = declare_dependency(link_with: formats_lib, dependencies: formats_deps)
