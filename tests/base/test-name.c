#include "base/name.h"

static char *
repeat (const char *text, guint count)
{
  GString *out = g_string_new (NULL);

  while (count-- > 0)
    g_string_append (out, text);
  return g_string_free (out, FALSE);
}

static void
test_stays_as_typed (void)
{
  static const char *const names[] = { "李",          "Bo",           "مريم",
                                       "👩‍🚀", "<b>&amp;",     "Nguye\u0302\u0303n",
                                       "O’Neil",      "علی\u200cرضا", "0" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *clean = hu_name_clean (names[i]);

      g_assert_cmpstr (clean, ==, names[i]);
    }
}

static void
test_tidies_spaces (void)
{
  g_autofree char *clean = hu_name_clean ("\u3000 Ana \u00a0 Lee ");

  g_assert_cmpstr (clean, ==, "Ana Lee");
}

static void
test_refusals (void)
{
  static const char *const names[] = {
    "",         "  ",       "\u200b",       "\u3164",
    "\u2800",   "\u0301",   "\u200d\ufe0f", "a\nb",
    "a\033[2J", "a\u2028b", "\xff",         "a\u0301\u0301\u0301\u0301\u200d\u0301\u0301\u0301",
  };
  const gunichar overrides[] = { 0x202e, 0x2066 };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    g_assert_null (hu_name_clean (names[i]));

  for (guint i = 0; i < G_N_ELEMENTS (overrides); i++)
    {
      g_autoptr (GString) name = g_string_append_unichar (g_string_new ("Ana"), overrides[i]);

      g_assert_null (hu_name_clean (name->str));
    }
}

static void
test_length_as_a_reader_counts (void)
{
  static const char *const characters[] = { "x",
                                            "李",
                                            "e\u0302\u0303",
                                            "👩‍🚀",
                                            "👨‍👩‍👧‍👦",
                                            "🇻🇳",
                                            "\u1112\u1161\u11ab" };

  for (guint i = 0; i < G_N_ELEMENTS (characters); i++)
    {
      g_autofree char *longest = repeat (characters[i], 24);
      g_autofree char *too_long = repeat (characters[i], 25);
      g_autofree char *clean = hu_name_clean (longest);

      g_assert_cmpstr (clean, ==, longest);
      g_assert_null (hu_name_clean (too_long));
    }
}

static void
test_equality (void)
{
  g_assert_true (hu_name_equal ("ZOË", "zoe\u0308"));
  g_assert_true (hu_name_equal ("Ｍｉａ", "mia"));
  g_assert_true (hu_name_equal ("Straße", "STRASSE"));
  g_assert_true (hu_name_equal ("Mi\u200ba \u200b", "Mia"));
  g_assert_false (hu_name_equal ("Zoë", "Zoe"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/base/name/stays-as-typed", test_stays_as_typed);
  g_test_add_func ("/base/name/tidies-spaces", test_tidies_spaces);
  g_test_add_func ("/base/name/refusals", test_refusals);
  g_test_add_func ("/base/name/length-as-a-reader-counts", test_length_as_a_reader_counts);
  g_test_add_func ("/base/name/equality", test_equality);

  return g_test_run ();
}
