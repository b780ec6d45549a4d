#pragma once

#include "room/rooms.h"

G_BEGIN_DECLS

/* Seats a few simulated players, who stay until the room closes. */
void hu_robots_join (HuRooms *rooms, HuRoom *room);

G_END_DECLS
