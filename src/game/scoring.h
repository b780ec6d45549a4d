#pragma once

#include "game/standings.h"

G_BEGIN_DECLS

/* @limit_ms may be HU_UNTIMED. */
guint hu_scoring_get_speed_points (HuScoring scoring, gint64 response_ms, gint64 limit_ms);

/* Marks one answer, or with no credit a missing one, and moves @streak on. */
HuMark hu_scoring_mark (HuScoring scoring,
                        double credit,
                        guint weight,
                        guint speed_points,
                        guint *streak);

G_END_DECLS
