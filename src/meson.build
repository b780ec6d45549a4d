# Each folder may include only those above it.
subdir('base')
subdir('quiz')
subdir('game')
subdir('formats')
subdir('store')
subdir('room')
subdir('server')
subdir('cli')
subdir('widgets')
subdir('stage')
subdir('teacher')
subdir('app')

handsup = executable(
  'handsup',
  app_sources,
  dependencies: app_deps,
  install: true,
  kwargs: library_options,
)
