#include "base/name.h"

#include <pango/pango.h>

#include "base/limits.h"

/* Room for text made wholly of the longest emoji sequences. */
#define MAX_BYTES_PER_CHARACTER 42
/* More than any script stacks; beyond it, marks climb over the neighbouring rows. */
#define MAX_STACKED_MARKS 6

gboolean
hu_character_disturbs (gunichar c)
{
  GUnicodeType type = g_unichar_type (c);
  gboolean overrides_direction = (c >= 0x202a && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);

  return overrides_direction || type == G_UNICODE_CONTROL || type == G_UNICODE_LINE_SEPARATOR ||
         type == G_UNICODE_PARAGRAPH_SEPARATOR;
}

/* Unicode's default-ignorable characters, and the blank Braille cell. */
gboolean
hu_character_is_invisible (gunichar c)
{
  gboolean filler = c == 0x115f || c == 0x1160 || c == 0x3164 || c == 0xffa0 || c == 0x2800;
  gboolean selector = (c >= 0xfe00 && c <= 0xfe0f) || (c >= 0xe0000 && c <= 0xe0fff);

  return filler || selector || c == 0x034f || g_unichar_type (c) == G_UNICODE_FORMAT;
}

static guint
count_graphemes (const char *text)
{
  int n_attributes = (int) g_utf8_strlen (text, -1) + 1;
  g_autofree PangoLogAttr *attributes = g_new0 (PangoLogAttr, n_attributes);
  guint count = 0;

  pango_default_break (text, -1, NULL, attributes, n_attributes);
  for (int i = 1; i < n_attributes; i++)
    count += attributes[i].is_cursor_position;
  return count;
}

static void
append_tidily (GString *text, gunichar c)
{
  if (!g_unichar_isspace (c))
    g_string_append_unichar (text, c);
  else if (text->len > 0 && text->str[text->len - 1] != ' ')
    g_string_append_c (text, ' ');
}

char *
hu_line_clean (const char *typed, guint max_characters)
{
  g_autoptr (GString) name = g_string_new (NULL);
  gboolean visible = FALSE;
  guint marks = 0;

  if (strlen (typed) > (gsize) max_characters * MAX_BYTES_PER_CHARACTER ||
      !g_utf8_validate (typed, -1, NULL))
    return NULL;

  for (const char *at = typed; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar c = g_utf8_get_char (at);

      if (g_unichar_ismark (c))
        marks++;
      else if (!hu_character_is_invisible (c))
        marks = 0;
      if (hu_character_disturbs (c) || marks > MAX_STACKED_MARKS)
        return NULL;

      visible = visible || !(marks > 0 || hu_character_is_invisible (c) || g_unichar_isspace (c));
      append_tidily (name, c);
    }

  if (!visible || count_graphemes (g_strchomp (name->str)) > max_characters)
    return NULL;
  return g_strdup (name->str);
}

char *
hu_name_clean (const char *typed)
{
  return hu_line_clean (typed, HU_MAX_NAME_CHARACTERS);
}

char *
hu_name_to_key (const char *name)
{
  g_autoptr (GString) visible = g_string_new (NULL);
  g_autofree char *decomposed = NULL;
  g_autofree char *folded = NULL;

  for (const char *at = name; *at != '\0'; at = g_utf8_next_char (at))
    if (!hu_character_is_invisible (g_utf8_get_char (at)))
      append_tidily (visible, g_utf8_get_char (at));

  decomposed = g_utf8_normalize (g_strchomp (visible->str), -1, G_NORMALIZE_NFKD);
  folded = g_utf8_casefold (decomposed, -1);
  return g_utf8_normalize (folded, -1, G_NORMALIZE_NFKD);
}

gboolean
hu_name_equal (const char *first, const char *second)
{
  g_autofree char *first_key = hu_name_to_key (first);
  g_autofree char *second_key = hu_name_to_key (second);

  return g_str_equal (first_key, second_key);
}
