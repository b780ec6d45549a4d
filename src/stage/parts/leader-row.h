#pragma once

#include <gtk/gtk.h>

#include "game/host-view.h"

G_BEGIN_DECLS

/* One line of the leaderboard. */
#define HU_TYPE_LEADER_ROW (hu_leader_row_get_type ())
G_DECLARE_FINAL_TYPE (HuLeaderRow, hu_leader_row, HU, LEADER_ROW, GtkBox)

HuLeaderRow *hu_leader_row_new (const HuLeader *leader);

/* Shows the score on its way, from 0 to 1, from what it was before the latest question. */
void hu_leader_row_count_up (HuLeaderRow *self, double progress);

G_END_DECLS
