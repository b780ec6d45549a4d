store_deps = [game_dep, gio_dep, sqlite_dep]

store_lib = static_library(
  'hu-store',
  'game-lock.c',
  'games.c',
  'media.c',
  'quizzes.c',
  'records.c',
  'revisions.c',
  'schema.c',
  'store.c',
  'writer.c',
  dependencies: store_deps,
  kwargs: library_options,
)

store_dep = declare_dependency(link_with: store_lib, dependencies: store_deps)
