#include "widgets/text-fit.h"

#include <math.h>
#include <string.h>

/* Also the slack in a balanced line, whose end Pango may kern differently. */
#define BALANCE_PRECISION (4 * PANGO_SCALE)

/* In Pango units at the full size, which a long text can take beyond an int. */
typedef struct
{
  double width;
  double ascent;
  double descent;
} Extent;

/* What lies between two places where a line may end. */
typedef struct
{
  Extent extent;
  double space; /* follows it, and takes no room at the end of a line */
  gboolean ends_line;
} Word;

struct _HuTextFit
{
  PangoLayout *layout; /* (owned) */
  int full_size;

  GArray *words; /* (owned) (element-type Word) */
  double widest_word;
  double widest_line;
  double unwrapped_height;
};

static void
extend (Extent *extent, const Extent *next)
{
  extent->width += next->width;
  extent->ascent = MAX (extent->ascent, next->ascent);
  extent->descent = MAX (extent->descent, next->descent);
}

static void
measure_run (PangoLayoutIter *iter, const char *text, Extent *characters)
{
  PangoGlyphItem *run = pango_layout_iter_get_run_readonly (iter);
  g_autofree int *widths = NULL;
  PangoRectangle box;
  const char *at;
  int ascent;

  pango_layout_iter_get_run_extents (iter, NULL, &box);
  ascent = pango_layout_iter_get_baseline (iter) - box.y;
  if (run == NULL)
    {
      PangoLayoutLine *line = pango_layout_iter_get_line_readonly (iter);

      if (line->length == 0)
        characters[line->start_index] = (Extent){ 0, ascent, box.height - ascent };
      return;
    }

  widths = g_new (int, run->item->num_chars);
  pango_glyph_item_get_logical_widths (run, text, widths);
  at = text + run->item->offset;
  for (int i = 0; i < run->item->num_chars; i++, at = g_utf8_next_char (at))
    characters[at - text] = (Extent){ widths[i], ascent, box.height - ascent };
}

/* Returns each character's extent at the index of its first byte. */
static Extent *
measure_characters (PangoLayout *layout)
{
  const char *text = pango_layout_get_text (layout);
  Extent *characters = g_new0 (Extent, strlen (text) + 1);
  g_autoptr (PangoLayoutIter) iter = pango_layout_get_iter (layout);

  do
    measure_run (iter, text, characters);
  while (pango_layout_iter_next_run (iter));
  return characters;
}

static void
measure_words (HuTextFit *self)
{
  const char *text = pango_layout_get_text (self->layout);
  g_autofree Extent *characters = measure_characters (self->layout);
  int n_positions;
  const PangoLogAttr *positions = pango_layout_get_log_attrs_readonly (self->layout, &n_positions);
  const char *at = text;
  double line_width = 0;
  Word word = { 0 };

  for (int i = 1; i < n_positions; i++, at = g_utf8_next_char (at))
    {
      extend (&word.extent, &characters[at - text]);
      line_width += characters[at - text].width;
      word.ends_line = positions[i].is_mandatory_break || i == n_positions - 1;
      if (!positions[i].is_line_break && !word.ends_line)
        continue;

      if (positions[i - 1].is_white && !word.ends_line)
        word.space = characters[at - text].width;
      word.extent.width -= word.space;
      g_array_append_val (self->words, word);

      self->widest_word = MAX (self->widest_word, word.extent.width);
      self->widest_line = MAX (self->widest_line, line_width);
      if (word.ends_line)
        line_width = 0;
      word = (Word){ 0 };
    }
}

HuTextFit *
hu_text_fit_new (PangoLayout *layout, int full_size)
{
  HuTextFit *self = g_new0 (HuTextFit, 1);
  int height;

  self->layout = g_object_ref (layout);
  self->full_size = MAX (full_size, 1);
  self->words = g_array_new (FALSE, FALSE, sizeof (Word));
  measure_words (self);
  pango_layout_get_size (layout, NULL, &height);
  self->unwrapped_height = height;
  return self;
}

void
hu_text_fit_free (HuTextFit *self)
{
  g_object_unref (self->layout);
  g_array_unref (self->words);
  g_free (self);
}

/* The room that @pixels give to the layout when it is drawn at @size. */
static double
get_room (const HuTextFit *self, int pixels, int size)
{
  return (double) MAX (pixels, 1) * PANGO_SCALE * self->full_size / size;
}

/* Fills lines as Pango does. */
static double
predict_height (const HuTextFit *self, double width)
{
  Extent line = { 0 };
  double height = 0;

  if (self->widest_line <= width)
    return self->unwrapped_height;

  for (guint i = 0; i < self->words->len; i++)
    {
      const Word *word = &g_array_index (self->words, Word, i);

      if (line.width > 0 && line.width + word->extent.width > width)
        {
          height += line.ascent + line.descent;
          line = (Extent){ 0 };
        }

      extend (&line, &word->extent);
      if (line.width > width)
        {
          height += floor (line.width / width) * (line.ascent + line.descent);
          line.width = fmod (line.width, width);
        }
      line.width += word->space;

      if (word->ends_line)
        {
          height += line.ascent + line.descent;
          line = (Extent){ 0 };
        }
    }
  return height;
}

static gboolean
has_overlong_word (const HuTextFit *self, int width)
{
  return self->widest_word > get_room (self, width, HU_TEXT_FIT_LEGIBLE_SIZE);
}

static gboolean
should_fit (const HuTextFit *self, int width, int height, int size)
{
  double room = get_room (self, width, size);

  return (self->widest_word <= room || has_overlong_word (self, width)) &&
         predict_height (self, room) <= get_room (self, height, size);
}

int
hu_text_fit_get_width (const HuTextFit *self)
{
  return (int) ceil (self->widest_line / PANGO_SCALE);
}

int
hu_text_fit_get_height (const HuTextFit *self, int width)
{
  int size = hu_text_fit_get_size (self, width, G_MAXINT);
  double height = predict_height (self, get_room (self, width, size));

  return (int) ceil (height * size / self->full_size / PANGO_SCALE);
}

int
hu_text_fit_get_size (const HuTextFit *self, int width, int height)
{
  int fitting = 1;
  int too_large = self->full_size + 1;

  for (int size = self->full_size; size > fitting; size = (fitting + too_large) / 2)
    {
      if (should_fit (self, width, height, size))
        fitting = size;
      else
        too_large = size;
    }
  return fitting;
}

static double
find_balanced_width (const HuTextFit *self, double width)
{
  double height = predict_height (self, width);
  double too_narrow = MAX (width / 2, self->widest_word);
  double enough = width;

  while (enough - too_narrow > BALANCE_PRECISION)
    {
      double middle = (enough + too_narrow) / 2;

      if (predict_height (self, middle) <= height)
        enough = middle;
      else
        too_narrow = middle;
    }
  return MIN (enough + BALANCE_PRECISION, width);
}

static gboolean
try_wrapping (HuTextFit *self, double line_width, double width, double height)
{
  int text_width, text_height;

  /* A text that needs no wrapping keeps the lines that were measured. */
  pango_layout_set_width (self->layout,
                          self->widest_line <= line_width ? -1 : (int) MIN (line_width, G_MAXINT));
  pango_layout_get_size (self->layout, &text_width, &text_height);
  return text_width <= width && text_height <= height;
}

static gboolean
try_size (HuTextFit *self, int width, int height, int size)
{
  double across = get_room (self, width, size);
  double down = get_room (self, height, size);

  if (pango_layout_get_alignment (self->layout) == PANGO_ALIGN_CENTER &&
      self->widest_line > across &&
      try_wrapping (self, find_balanced_width (self, across), across, down))
    return TRUE;
  return try_wrapping (self, across, across, down);
}

double
hu_text_fit_wrap (HuTextFit *self, int width, int height, int max_size)
{
  int size = hu_text_fit_get_size (self, width, height);

  size = MIN (size, max_size);
  pango_layout_set_wrap (self->layout,
                         has_overlong_word (self, width) ? PANGO_WRAP_WORD_CHAR : PANGO_WRAP_WORD);

  /* Pango has the last word: the arithmetic knows nothing of hyphens, or of where tabs end. */
  while (!try_size (self, width, height, size) && size > 1)
    size--;
  return (double) size / self->full_size;
}
