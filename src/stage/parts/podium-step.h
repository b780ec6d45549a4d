#pragma once

#include <gtk/gtk.h>

#include "game/host-view.h"

G_BEGIN_DECLS

/* One block of the podium, with everyone who shares its rank. */
#define HU_TYPE_PODIUM_STEP (hu_podium_step_get_type ())
G_DECLARE_FINAL_TYPE (HuPodiumStep, hu_podium_step, HU, PODIUM_STEP, GtkWidget)

/* The @n_leaders from @leaders on have the same rank, from 1 to 3, and so do @n_more
 * players who go unnamed. */
HuPodiumStep *hu_podium_step_new (const HuLeader *leaders, guint n_leaders, guint n_more);

/* From 0, out of sight, to 1. */
void hu_podium_step_rise (HuPodiumStep *self, double progress);

G_END_DECLS
