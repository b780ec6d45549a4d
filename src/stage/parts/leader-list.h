#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Rows that slide from their old places to their new ones. */
#define HU_TYPE_LEADER_LIST (hu_leader_list_get_type ())
G_DECLARE_FINAL_TYPE (HuLeaderList, hu_leader_list, HU, LEADER_LIST, GtkWidget)

/* @leaders holds HuLeaders, best first. */
void hu_leader_list_show (HuLeaderList *self, const GArray *leaders);

/* Each runs from 0, as things stood before the latest question, to 1. */
void hu_leader_list_set_progress (HuLeaderList *self, double counted, double slid);

G_END_DECLS
