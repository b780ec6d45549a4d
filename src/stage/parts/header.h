#pragma once

#include "stage/director.h"

G_BEGIN_DECLS

/* Above every scene: the question's number, the room's state, the address and the PIN. */
#define HU_TYPE_HEADER (hu_header_get_type ())
G_DECLARE_FINAL_TYPE (HuHeader, hu_header, HU, HEADER, GtkBox)

void hu_header_follow (HuHeader *self, HuDirector *director);

G_END_DECLS
