#pragma once

#include "stage/director.h"

G_BEGIN_DECLS

/* Gives @window the "win." actions that steer the game and open panels, and keeps each enabled only
 * while it makes sense. */
void hu_stage_actions_add (GtkApplicationWindow *window, HuDirector *director);

/* Enables or disables one of @map's GSimpleActions. */
void hu_stage_actions_enable (gpointer map, const char *name, gboolean enabled);

G_END_DECLS
