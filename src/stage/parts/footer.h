#pragma once

#include "stage/director.h"

G_BEGIN_DECLS

/* Below every scene: the controls needed most, notices, and whoever waits to be let in. */
#define HU_TYPE_FOOTER (hu_footer_get_type ())
G_DECLARE_FINAL_TYPE (HuFooter, hu_footer, HU, FOOTER, GtkBox)

/* Also adds the actions for waiting players to @actions. */
void hu_footer_follow (HuFooter *self, HuDirector *director, GActionMap *actions);

G_END_DECLS
