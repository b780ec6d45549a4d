#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Fills @positions with 0 to @length − 1 in an order fixed by @seed and @stream. Stored games rely
 * on that order, so it must stay the same in every version. */
void hu_random_permute (guint32 seed, guint32 stream, guint *positions, guint length);

G_END_DECLS
