room_deps = [store_dep]

room_lib = static_library(
  'hu-room',
  'client.c',
  'interrupted.c',
  'outbox.c',
  'pin-guard.c',
  'robots.c',
  'room-players.c',
  'room-publish.c',
  'room-requests.c',
  'room.c',
  'rooms.c',
  dependencies: room_deps,
  kwargs: library_options,
)

room_dep = declare_dependency(link_with: room_lib, dependencies: room_deps)
