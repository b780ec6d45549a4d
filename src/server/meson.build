player_resources = gnome.compile_resources(
  'player-resources',
  meson.project_source_root() / 'ui/player/player.gresource.xml',
  source_dir: meson.project_source_root() / 'ui/player',
  c_name: 'hu_player',
)

server_deps = [room_dep, soup_dep]

server_lib = static_library(
  'hu-server',
  'addresses.c',
  'connection.c',
  'connections.c',
  'host.c',
  'listener.c',
  'network.c',
  'origin.c',
  'pages.c',
  'poller.c',
  'server.c',
  'wire-ends.c',
  'wire.c',
  player_resources,
  dependencies: server_deps,
  kwargs: library_options,
)

server_dep = declare_dependency(link_with: server_lib, dependencies: server_deps)
