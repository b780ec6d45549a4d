#pragma once

#include <gtk/gtk.h>

#include "room/room.h"

G_BEGIN_DECLS

/* The names of the latest players, as large as they fit. A click on one opens that player. */
#define HU_TYPE_NAME_CLOUD (hu_name_cloud_get_type ())
G_DECLARE_FINAL_TYPE (HuNameCloud, hu_name_cloud, HU, NAME_CLOUD, GtkWidget)

/* The work does not grow with the number of players. */
void hu_name_cloud_show (HuNameCloud *self, HuRoom *room);

G_END_DECLS
