#include "base/json-reader.h"
#include "base/json-writer.h"

static JsonNode *
read_text (const char *text, GError **error)
{
  /* An exact copy, so that the sanitizer sees any read past the end. */
  g_autofree char *copy = g_memdup2 (text, MAX (strlen (text), 1));

  return hu_json_read (copy, strlen (text), 8, error);
}

static void
test_refuses_what_is_not_json (void)
{
  static const char *const cases[] = {
    "",
    " ",
    "{",
    "]",
    "[}",
    "[1,]",
    "{\"a\":1,}",
    "[1 2]",
    "{\"a\":1 \"b\":2}",
    "{}{}",
    "[1:2]",
    "{\"a\"}",
    "{\"a\",1}",
    "{1:2}",
    "{\"a\":}",
    "[,]",
    "{'a':1}",
    "{a:1}",
    "var a = {};",
    "/**/1",
    "010",
    "0x10",
    "1.",
    ".5",
    "-",
    "1e",
    "+1",
    "NaN",
    "tru",
    "99999999999999999999",
    "\"",
    "\"\\",
    "\"\\u12",
    "\"\\x41\"",
    "\"\\u0000\"",
    "\"\\ud800\"",
    "\"\\udc00\"",
    "\"\\ud800\\u0041\"",
    "\"a\nb\"",
    "\"\xff\"",
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (JsonNode) node = read_text (cases[i], &error);

      g_assert_cmpstr (node != NULL ? cases[i] : NULL, ==, NULL);
      g_assert_error (error, HU_JSON_ERROR, HU_JSON_ERROR_INVALID);
    }
}

static void
test_reads_numbers (void)
{
  static const struct
  {
    const char *text;
    double value;
  } cases[] = { { "0", 0 },         { "-0", 0 },    { "-12", -12 },
                { "0.5", 0.5 },     { "1e2", 100 }, { "1E+2", 100 },
                { "-25e-1", -2.5 }, { "0e0", 0 },   { "\xef\xbb\xbf 7\r\n", 7 } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (JsonNode) node = read_text (cases[i].text, &error);

      g_assert_no_error (error);
      g_assert_cmpfloat (json_node_get_double (node), ==, cases[i].value);
    }
}

static void
test_a_tree_survives_writing (void)
{
  const char *text = "{\"a\":[1e-08,1e+20,9.8,-3,null,true],\"b\":{\"c\":\"d\"}}";
  g_autoptr (JsonNode) node = read_text (text, NULL);
  g_autofree char *written = hu_json_write (node);

  g_assert_cmpstr (written, ==, text);
}

static void
test_reads_escapes (void)
{
  g_autoptr (JsonNode) node =
    read_text ("\"\\ud83d\\ude80\\u00e9\\/\\\\\\\"\\b\\f\\n\\r\\t\\ud840\\udc00\"", NULL);

  g_assert_cmpstr (hu_json_as_string (node), ==, "🚀é/\\\"\b\f\n\r\t𠀀");
}

static void
test_depth (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonNode) deepest = read_text ("[[[[[[[[\"[[[\"]]]]]]]]", NULL);

  g_assert_nonnull (deepest);
  g_assert_null (read_text ("[[[[[[[[[]]]]]]]]]", &error));
  g_assert_error (error, HU_JSON_ERROR, HU_JSON_ERROR_TOO_DEEP);
}

static void
test_names_the_line (void)
{
  static const char *const cases[] = { "[\n1,\n'a']", "[\n\n1,\n]", "[\r\n1\r\n2]",
                                       "{\n\"a\":1,\n\"b\"}" };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (read_text (cases[i], &error));
      g_assert_true (g_str_has_prefix (error->message, "Line 3: "));
    }
}

static void
test_any_text_survives_writing (void)
{
  for (guint i = 0; i < 2000; i++)
    {
      g_autoptr (GString) text = g_string_new (NULL);
      g_autoptr (GString) out = g_string_new (NULL);
      g_autoptr (JsonNode) node = NULL;

      for (int n = g_test_rand_int_range (0, 12); n > 0; n--)
        g_string_append_unichar (text, g_test_rand_bit ()
                                         ? g_test_rand_int_range (1, 128)
                                         : g_test_rand_int_range (0xe000, 0x110000));

      hu_json_begin_object (out, NULL);
      hu_json_add_string (out, "first", text->str);
      hu_json_add_string (out, "second", text->str);
      hu_json_end_object (out);

      node = read_text (out->str, NULL);
      g_assert_nonnull (node);
      g_assert_cmpstr (hu_json_as_string (hu_json_find (json_node_get_object (node), "Second")), ==,
                       text->str);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/base/json/refuses-what-is-not-json", test_refuses_what_is_not_json);
  g_test_add_func ("/base/json/reads-numbers", test_reads_numbers);
  g_test_add_func ("/base/json/a-tree-survives-writing", test_a_tree_survives_writing);
  g_test_add_func ("/base/json/reads-escapes", test_reads_escapes);
  g_test_add_func ("/base/json/depth", test_depth);
  g_test_add_func ("/base/json/names-the-line", test_names_the_line);
  g_test_add_func ("/base/json/any-text-survives-writing", test_any_text_survives_writing);

  return g_test_run ();
}
