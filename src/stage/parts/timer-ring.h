#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* The seconds left, in a ring that empties. */
#define HU_TYPE_TIMER_RING (hu_timer_ring_get_type ())
G_DECLARE_FINAL_TYPE (HuTimerRing, hu_timer_ring, HU, TIMER_RING, AdwBin)

/* @share of the ring is drawn, from 0 to 1. */
void hu_timer_ring_set_time (HuTimerRing *self, guint seconds, double share);
void hu_timer_ring_set_untimed (HuTimerRing *self);

G_END_DECLS
