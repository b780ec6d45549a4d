#include "base/typed-number.h"

#include <math.h>

#include "base/typed-text.h"

/* The whole part has no grouping, or groups that end in one of three; India's others have two. */
#define PATTERN(group, decimal)                                                                    \
  "^(?=[-+]? ?" decimal "?[0-9])([-+]?) ?([0-9]*|[1-9][0-9]{0,2}(?:[" group                        \
  " '][0-9]{2,3})*[" group " '][0-9]{3})"                                                          \
  "(?:" decimal "([0-9]*))?(e[-+]?[0-9]{1,3})?$"

static char *
to_ascii (const char *text)
{
  g_autofree char *folded = hu_typed_text_fold (text, FALSE);
  GString *ascii = g_string_new (NULL);

  for (const char *at = folded; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar c = g_utf8_get_char (at);

      if (g_unichar_isdigit (c))
        c = '0' + g_unichar_digit_value (c);
      else if (c == 0x2212 || g_unichar_type (c) == G_UNICODE_DASH_PUNCTUATION)
        c = '-';
      else if (c == 0x066b || c == 0x066c)
        c = c == 0x066b ? '.' : ' '; /* Arabic's decimal and thousands separators */
      g_string_append_unichar (ascii, c);
    }
  return g_string_free (ascii, FALSE);
}

static gboolean
read_as (const GRegex *style, const char *text, double *value)
{
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *parts = NULL;
  g_autoptr (GString) plain = g_string_new (NULL);

  if (!g_regex_match (style, text, 0, &match))
    return FALSE;

  parts = g_match_info_expand_references (match, "\\1\\2:\\3\\4", NULL);
  for (const char *at = parts; *at != '\0'; at++)
    if (strchr (",. '", *at) == NULL)
      g_string_append_c (plain, *at == ':' ? '.' : *at);

  *value = g_ascii_strtod (plain->str, NULL);
  return isfinite (*value);
}

guint
hu_typed_number_read (const char *text, double readings[HU_MAX_READINGS])
{
  static GRegex *styles[HU_MAX_READINGS];
  static gsize compiled;
  g_autofree char *ascii = to_ascii (text);
  guint count = 0;

  if (g_once_init_enter (&compiled))
    {
      styles[0] = g_regex_new (PATTERN (",", "\\."), 0, 0, NULL);
      styles[1] = g_regex_new (PATTERN (".", ","), 0, 0, NULL);
      g_once_init_leave (&compiled, TRUE);
    }

  for (guint i = 0; i < HU_MAX_READINGS; i++)
    if (read_as (styles[i], ascii, &readings[count]) && (count == 0 || readings[0] != readings[1]))
      count++;
  return count;
}
