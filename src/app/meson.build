app_sources = files('application.c', 'main.c', 'settings.c')
app_deps = [cli_dep, teacher_dep]
