#include <pango/pangocairo.h>

#include "widgets/text-fit.h"

#define N_CASES 300
#define MAX_SIZE 60

static PangoLayout *
new_layout (const char *text)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  PangoLayout *layout = pango_layout_new (context);
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();

  pango_font_description_set_absolute_size (font, MAX_SIZE * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  g_object_unref (context);
  pango_layout_set_text (layout, text, -1);
  return layout;
}

static char *
new_random_text (GRand *random)
{
  static const char *const words[] = {
    "a",      "of",   "Which",  "planet",  "photosynthesis", "Donaudampfschiff",
    "Nguyễn", "مريم", "WWWWWW", "3.14159", "👩‍🚀",
  };
  GString *text = g_string_new (NULL);

  for (int n = g_rand_int_range (random, 1, 70); n > 0; n--)
    g_string_append_printf (text, n > 1 ? "%s " : "%s",
                            words[g_rand_int_range (random, 0, G_N_ELEMENTS (words))]);
  return g_string_free (text, FALSE);
}

static gboolean
is_within (PangoLayout *layout, int width, int height, int size)
{
  int text_width, text_height;

  pango_layout_get_size (layout, &text_width, &text_height);
  return (gint64) text_width * size <= (gint64) width * PANGO_SCALE * MAX_SIZE &&
         (gint64) text_height * size <= (gint64) height * PANGO_SCALE * MAX_SIZE;
}

/* Returns the size. */
static int
fit_within (PangoLayout *layout, int width, int height)
{
  g_autoptr (HuTextFit) fit = hu_text_fit_new (layout, MAX_SIZE);
  int size = (int) (hu_text_fit_wrap (fit, width, height, MAX_SIZE) * MAX_SIZE + 0.5);

  g_assert_true (is_within (layout, width, height, size));
  return size;
}

static void
assert_whole_words (PangoLayout *layout)
{
  for (int i = 1; i < pango_layout_get_line_count (layout); i++)
    {
      int start = pango_layout_line_get_start_index (pango_layout_get_line_readonly (layout, i));

      g_assert_true (pango_layout_get_text (layout)[start - 1] == ' ');
    }
}

static void
test_random_texts (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int i = 0; i < N_CASES; i++)
    {
      g_autofree char *text = new_random_text (random);
      g_autoptr (PangoLayout) layout = new_layout (text);
      int width = g_rand_int_range (random, 120, 1200);
      int height = g_rand_int_range (random, 30, 500);
      int size;

      pango_layout_set_alignment (layout, i % 2 == 0 ? PANGO_ALIGN_LEFT : PANGO_ALIGN_CENTER);
      size = fit_within (layout, width, height);
      assert_whole_words (layout);

      /* Kerning at the end of a line can cost one pixel. */
      pango_layout_set_width (layout, width * PANGO_SCALE * MAX_SIZE / (size + 2));
      g_assert_true (size + 2 > MAX_SIZE || !is_within (layout, width, height, size + 2));
    }
}

static void
test_short_text_is_largest (void)
{
  g_autoptr (PangoLayout) layout = new_layout ("Mars");

  g_assert_cmpint (fit_within (layout, 500, 200), ==, MAX_SIZE);
}

static void
test_long_word_shrinks (void)
{
  g_autoptr (PangoLayout) layout = new_layout ("Donaudampfschifffahrtsgesellschaft");

  g_assert_cmpint (fit_within (layout, 300, 500), <, MAX_SIZE);
  g_assert_cmpint (pango_layout_get_line_count (layout), ==, 1);
}

static void
test_endless_word_stays_legible (void)
{
  g_autofree char *word = g_strnfill (300, 'm');
  g_autoptr (PangoLayout) layout = new_layout (word);

  g_assert_cmpint (fit_within (layout, 500, 200), >, HU_TEXT_FIT_LEGIBLE_SIZE);
}

static void
test_predicts_height (void)
{
  static const char *const texts[] = { "", "Mars",
                                       "Mars\n\nand its two small moons, Phobos and Deimos" };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (PangoLayout) layout = new_layout (texts[i]);
      g_autoptr (HuTextFit) fit = hu_text_fit_new (layout, MAX_SIZE);
      int height;

      g_assert_cmpfloat (hu_text_fit_wrap (fit, 500, 1000, MAX_SIZE), ==, 1);
      pango_layout_get_pixel_size (layout, NULL, &height);
      g_assert_cmpint (hu_text_fit_get_height (fit, 500), ==, height);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/text-fit/random-texts", test_random_texts);
  g_test_add_func ("/text-fit/short-text-is-largest", test_short_text_is_largest);
  g_test_add_func ("/text-fit/long-word-shrinks", test_long_word_shrinks);
  g_test_add_func ("/text-fit/endless-word-stays-legible", test_endless_word_stays_legible);
  g_test_add_func ("/text-fit/predicts-height", test_predicts_height);
  return g_test_run ();
}
