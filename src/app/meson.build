app_sources = files('main.c')
app_deps = [cli_dep]
