#include "widgets/code-text.h"

/* Puts brackets around whatever is monospaced, and leaves out the marks of direction. */
static char *
describe (const HuCodeText *parsed)
{
  GString *text = g_string_new (parsed->text);
  GSList *attributes = NULL;

  if (parsed->attributes != NULL)
    attributes = g_slist_reverse (pango_attr_list_get_attributes (parsed->attributes));

  for (GSList *link = attributes; link != NULL; link = link->next)
    {
      const PangoAttribute *attribute = link->data;

      if (attribute->klass->type != PANGO_ATTR_FAMILY)
        continue;
      g_string_insert_c (text, attribute->end_index, ']');
      g_string_insert_c (text, attribute->start_index, '[');
    }

  g_string_replace (text, "\u200e", "", 0);
  g_slist_free_full (attributes, (GDestroyNotify) pango_attribute_destroy);
  return g_string_free (text, FALSE);
}

static void
test_parse (void)
{
  static const struct
  {
    const char *source;
    const char *shown;
    gboolean has_block;
  } cases[] = {
    { "", "" },
    { "<b>plain</b> &amp;", "<b>plain</b> &amp;" },
    { "é `a < b` or `ü`?", "é [a < b] or [ü]?" },
    { "``a ` b``", "[a ` b]" },
    { "never `closed", "never `closed" },
    { "``open `shut`", "``open [shut]" },
    { "```word```", "[word]" },
    { "Run:\n```python\nif x:\n    y\n```\nWhy?", "Run:\n[if x:\n    y]\nWhy?", TRUE },
    { "Run ```\na\n\n\tb\n``` now", "Run \n[a\n\n    b]\nnow", TRUE },
    { "```x = 1\ny```", "[x = 1\ny]", TRUE },
    { "`pass\npass`", "[pass\npass]", TRUE },
    { "`\n`", "[]", TRUE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (HuCodeText) parsed = hu_code_text_parse (cases[i].source);
      g_autofree char *shown = describe (&parsed);

      g_assert_cmpstr (shown, ==, cases[i].shown);
      g_assert_cmpint (parsed.has_block, ==, cases[i].has_block);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/code-text/parse", test_parse);
  return g_test_run ();
}
