#pragma once

#include "stage/director.h"

G_BEGIN_DECLS

/* The oldest request to join, visible only while there is one. A new name may be rude, so it stays
 * off the projector until the teacher asks for it. */
#define HU_TYPE_REQUEST_BAR (hu_request_bar_get_type ())
G_DECLARE_FINAL_TYPE (HuRequestBar, hu_request_bar, HU, REQUEST_BAR, GtkBox)

/* Adds "approve", "refuse" and "reveal-request" to @actions, which must outlive the bar. */
void hu_request_bar_follow (HuRequestBar *self, HuDirector *director, GActionMap *actions);

G_END_DECLS
