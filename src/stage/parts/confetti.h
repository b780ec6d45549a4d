#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* By then the last piece has left the screen. */
#define HU_CONFETTI_MS 5000

/* Draws the shower as it is @ms after it began. */
void hu_confetti_snapshot (GtkSnapshot *snapshot, const graphene_rect_t *area, double ms);

G_END_DECLS
