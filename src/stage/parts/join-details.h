#pragma once

#include <gtk/gtk.h>

#include "server/host.h"

G_BEGIN_DECLS

/* The QR code, the address and the PIN; or why there is no address. */
#define HU_TYPE_JOIN_DETAILS (hu_join_details_get_type ())
G_DECLARE_FINAL_TYPE (HuJoinDetails, hu_join_details, HU, JOIN_DETAILS, GtkBox)

void hu_join_details_follow (HuJoinDetails *self, HuHost *host, HuRoom *room);

G_END_DECLS
