#pragma once

#include <gtk/gtk.h>

#include "room/room.h"

G_BEGIN_DECLS

/* A name with its Rename and Remove buttons. */
#define HU_TYPE_PLAYER_ROW (hu_player_row_get_type ())
G_DECLARE_FINAL_TYPE (HuPlayerRow, hu_player_row, HU, PLAYER_ROW, GtkBox)

void hu_player_row_set_seat (HuPlayerRow *self, guint seat);
void hu_player_row_refresh (HuPlayerRow *self, HuRoom *room);

G_END_DECLS
