#pragma once

#include <pango/pango.h>

G_BEGIN_DECLS

/* Pixels. A word too long for a line even at this size is broken, as nobody could read it whole. */
#define HU_TEXT_FIT_LEGIBLE_SIZE 9

/* Gives @layout the largest font size, in whole pixels up to @max_size, at which it stays within
 * the box, and returns that size. */
int hu_text_fit (PangoLayout *layout, int width, int height, int max_size);

/* Evens out the lines, so that the last is not a lone word. The text grows in neither direction. */
void hu_text_balance (PangoLayout *layout);

G_END_DECLS
