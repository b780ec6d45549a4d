#include "widgets/text-fit.h"

#define BALANCE_PRECISION (4 * PANGO_SCALE)

static void
set_size (PangoLayout *layout, int size)
{
  PangoFontDescription *font = pango_font_description_new ();

  pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_font_description_free (font);
}

static gboolean
is_within (PangoLayout *layout, int height)
{
  int text_width, text_height;

  pango_layout_get_size (layout, &text_width, &text_height);
  return text_width <= pango_layout_get_width (layout) && text_height <= height;
}

static int
find_largest_size (PangoLayout *layout, int height, int max_size)
{
  int fitting = 1;
  int too_large = max_size + 1;

  /* Most texts fit at once, and every other size that is tried loads a font. */
  for (int size = max_size; size > fitting; size = (fitting + too_large) / 2)
    {
      set_size (layout, size);
      if (is_within (layout, height))
        fitting = size;
      else
        too_large = size;
    }

  set_size (layout, fitting);
  return fitting;
}

static gboolean
has_overlong_word (PangoLayout *layout)
{
  set_size (layout, HU_TEXT_FIT_LEGIBLE_SIZE);
  return !is_within (layout, G_MAXINT);
}

int
hu_text_fit (PangoLayout *layout, int width, int height, int max_size)
{
  int size;

  pango_layout_set_width (layout, width * PANGO_SCALE);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD);
  size = find_largest_size (layout, height * PANGO_SCALE, max_size);
  if (size >= HU_TEXT_FIT_LEGIBLE_SIZE)
    return size;

  if (has_overlong_word (layout))
    pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  return find_largest_size (layout, height * PANGO_SCALE, max_size);
}

void
hu_text_balance (PangoLayout *layout)
{
  int enough = pango_layout_get_width (layout);
  int too_narrow = enough / 2;
  int height;

  if (!pango_layout_is_wrapped (layout) || pango_layout_get_wrap (layout) != PANGO_WRAP_WORD)
    return;

  pango_layout_get_size (layout, NULL, &height);
  while (enough - too_narrow > BALANCE_PRECISION)
    {
      int width = (enough + too_narrow) / 2;

      pango_layout_set_width (layout, width);
      if (is_within (layout, height))
        enough = width;
      else
        too_narrow = width;
    }
  pango_layout_set_width (layout, enough);
}
