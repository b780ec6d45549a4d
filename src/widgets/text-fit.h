#pragma once

#include <pango/pango.h>

G_BEGIN_DECLS

/* Pixels. A word too long for a line even at this size is broken, as nobody could read it whole. */
#define HU_TEXT_FIT_LEGIBLE_SIZE 9

/* Fits a text to boxes. Pango would load a font and shape the text again for each size tried, so
 * the words are measured once, sizes are tried by arithmetic, and the text is drawn scaled down. */
typedef struct _HuTextFit HuTextFit;

/* @layout is not wrapped yet, and its font is @full_size pixels, the largest that will be used. */
HuTextFit *hu_text_fit_new (PangoLayout *layout, int full_size);
void hu_text_fit_free (HuTextFit *self);

/* In pixels, at the full size and without wrapping. */
int hu_text_fit_get_width (const HuTextFit *self);
/* In pixels, at the largest size that @width allows. */
int hu_text_fit_get_height (const HuTextFit *self, int width);
/* The largest font size, in whole pixels, at which the text stays within the box. */
int hu_text_fit_get_size (const HuTextFit *self, int width, int height);

/* Wraps the layout for the box, at no more than @max_size, and returns the scale to draw it at.
 * Centred lines are evened out, so that the last is not a lone word. */
double hu_text_fit_wrap (HuTextFit *self, int width, int height, int max_size);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HuTextFit, hu_text_fit_free)

G_END_DECLS
