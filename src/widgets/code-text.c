#include "widgets/code-text.h"

#include <string.h>

#define FENCE_LENGTH 3
#define TAB_COLUMNS 4
/* Wrapping would spoil the indentation, but a longer line would be too small to read. */
#define MAX_UNBROKEN_COLUMNS 100
/* Keeps digits, brackets and indentation in their order among right-to-left text. */
#define LEFT_TO_RIGHT "\u200e"

typedef struct
{
  GString *text;
  PangoAttrList *attributes;
} Output;

static void
mark_from (Output *out, gsize start, PangoAttribute *attribute)
{
  attribute->start_index = (guint) start;
  attribute->end_index = (guint) out->text->len;
  if (out->attributes == NULL)
    out->attributes = pango_attr_list_new ();
  pango_attr_list_insert (out->attributes, attribute);
}

static void
mark_code_from (Output *out, gsize start)
{
  mark_from (out, start, pango_attr_family_new ("monospace"));
  mark_from (out, start, pango_attr_insert_hyphens_new (FALSE));
}

static void
append_inline (Output *out, const char *code)
{
  gsize start = out->text->len;

  g_string_append_printf (out->text, LEFT_TO_RIGHT "%s" LEFT_TO_RIGHT, code);
  mark_code_from (out, start);
}

static void
append_line (Output *out, const char *line)
{
  gsize start = out->text->len;
  guint column = 0;

  g_string_append (out->text, LEFT_TO_RIGHT);
  for (const char *at = line; *at != '\0'; at = g_utf8_next_char (at))
    {
      guint width = *at == '\t' ? TAB_COLUMNS - column % TAB_COLUMNS : 1;

      for (guint i = 0; i < width; i++)
        g_string_append_unichar (out->text, *at == '\t' ? ' ' : g_utf8_get_char (at));
      column += width;
    }

  if (column > 0 && column <= MAX_UNBROKEN_COLUMNS)
    mark_from (out, start, pango_attr_allow_breaks_new (FALSE));
}

static void
append_block (Output *out, const char *code, gboolean fenced)
{
  g_auto (GStrv) lines = g_strsplit (code, "\n", -1);
  guint end = g_strv_length (lines);
  guint first;
  gsize start;

  for (guint i = 0; i < end; i++)
    g_strchomp (lines[i]);
  first = *lines[0] == '\0' || (fenced && strpbrk (lines[0], " \t") == NULL);
  end -= *lines[end - 1] == '\0';

  if (out->text->len > 0 && out->text->str[out->text->len - 1] != '\n')
    g_string_append_c (out->text, '\n');

  start = out->text->len;
  for (guint i = first; i < end; i++)
    {
      if (i > first)
        g_string_append_c (out->text, '\n');
      append_line (out, lines[i]);
    }
  mark_code_from (out, start);
  mark_from (out, start, pango_attr_weight_new (PANGO_WEIGHT_MEDIUM));
}

/* Returns the next run of exactly @length backticks, or NULL. */
static const char *
find_run (const char *text, gsize length)
{
  for (const char *at = strchr (text, '`'); at != NULL; at = strchr (at + strspn (at, "`"), '`'))
    if (strspn (at, "`") == length)
      return at;
  return NULL;
}

HuCodeText
hu_code_text_parse (const char *source)
{
  Output out = { g_string_new (NULL) };
  gboolean has_block = FALSE;
  const char *at = source;

  while (*at != '\0')
    {
      gsize run = strspn (at, "`");
      const char *end = run > 0 ? find_run (at + run, run) : NULL;
      g_autofree char *code = NULL;

      if (end == NULL)
        {
          gsize length = run + strcspn (at + run, "`");

          g_string_append_len (out.text, at, (gssize) length);
          at += length;
          continue;
        }

      code = g_strndup (at + run, (gsize) (end - at) - run);
      at = end + run;
      if (strchr (code, '\n') == NULL)
        {
          append_inline (&out, code);
          continue;
        }

      has_block = TRUE;
      append_block (&out, code, run >= FENCE_LENGTH);
      at += strspn (at, " ");
      if (*at != '\0' && *at != '\n')
        g_string_append_c (out.text, '\n');
    }

  return (HuCodeText){ g_string_free (out.text, FALSE), out.attributes, has_block };
}

void
hu_code_text_clear (HuCodeText *self)
{
  g_clear_pointer (&self->text, g_free);
  g_clear_pointer (&self->attributes, pango_attr_list_unref);
}
