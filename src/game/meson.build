game_deps = [quiz_dep]

game_lib = static_library(
  'hu-game',
  'alias.c',
  'game-answers.c',
  'game-clock.c',
  'game-commands.c',
  'game-entries.c',
  'game-phases.c',
  'game-presence.c',
  'game-seats.c',
  'game.c',
  'host-view.c',
  'options.c',
  'phase.c',
  'player-view.c',
  'record.c',
  'refusal.c',
  'report.c',
  'scoring.c',
  'standings.c',
  dependencies: game_deps,
  kwargs: library_options,
)

game_dep = declare_dependency(link_with: game_lib, dependencies: game_deps)
