widgets_deps = [base_dep, gtk_dep, adwaita_dep]

widgets_lib = static_library(
  'hu-widgets',
  'bitmap.c',
  'code-text.c',
  'column-layout.c',
  'confirm.c',
  'fit-label.c',
  'join-help.c',
  'picture.c',
  'qr-view.c',
  'style.c',
  'text-fit.c',
  'widget.c',
  dependencies: widgets_deps,
  kwargs: library_options,
)

widgets_dep = declare_dependency(link_with: widgets_lib, dependencies: widgets_deps)
