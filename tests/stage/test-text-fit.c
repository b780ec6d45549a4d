#include <pango/pangocairo.h>

#include "widgets/text-fit.h"

#define N_CASES 300
#define MAX_SIZE 60

static PangoLayout *
new_layout (const char *text)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  PangoLayout *layout = pango_layout_new (context);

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

static void
assert_within (PangoLayout *layout, int width, int height)
{
  int text_width, text_height;

  pango_layout_get_size (layout, &text_width, &text_height);
  g_assert_cmpint (text_width, <=, (gint64) width * PANGO_SCALE);
  g_assert_cmpint (text_height, <=, (gint64) height * PANGO_SCALE);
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
      int size = hu_text_fit (layout, width, height, MAX_SIZE);

      assert_within (layout, width, height);
      assert_whole_words (layout);

      hu_text_balance (layout);
      assert_within (layout, width, height);
      assert_whole_words (layout);

      if (size < MAX_SIZE)
        g_assert_cmpint (hu_text_fit (layout, width, height, size + 1), ==, size);
    }
}

static void
test_short_text_is_largest (void)
{
  g_autoptr (PangoLayout) layout = new_layout ("Mars");

  g_assert_cmpint (hu_text_fit (layout, 500, 200, MAX_SIZE), ==, MAX_SIZE);
}

static void
test_long_word_shrinks (void)
{
  g_autoptr (PangoLayout) layout = new_layout ("Donaudampfschifffahrtsgesellschaft");

  g_assert_cmpint (hu_text_fit (layout, 300, 500, MAX_SIZE), <, MAX_SIZE);
  g_assert_cmpint (pango_layout_get_line_count (layout), ==, 1);
}

static void
test_endless_word_stays_legible (void)
{
  g_autofree char *word = g_strnfill (300, 'm');
  g_autoptr (PangoLayout) layout = new_layout (word);

  g_assert_cmpint (hu_text_fit (layout, 500, 200, MAX_SIZE), >, HU_TEXT_FIT_LEGIBLE_SIZE);
  assert_within (layout, 500, 200);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/text-fit/random-texts", test_random_texts);
  g_test_add_func ("/text-fit/short-text-is-largest", test_short_text_is_largest);
  g_test_add_func ("/text-fit/long-word-shrinks", test_long_word_shrinks);
  g_test_add_func ("/text-fit/endless-word-stays-legible", test_endless_word_stays_legible);
  return g_test_run ();
}
