#include "base/typed-text.h"

#include "base/name.h"

static gunichar
straighten (gunichar c)
{
  if (g_utf8_strchr ("‘’‚‛ʼ′´", -1, c) != NULL)
    return '\'';
  if (g_utf8_strchr ("“”„‟″", -1, c) != NULL)
    return '"';
  return g_unichar_isspace (c) ? ' ' : c;
}

/* Marks that writers leave off: those of Latin, Greek and Cyrillic, and Hebrew and Arabic vowels.
 * In other scripts a mark is part of the spelling. */
static gboolean
is_accent (gunichar c)
{
  return g_unichar_ismark (c) && ((c >= 0x0300 && c <= 0x036f) || (c >= 0x0590 && c <= 0x0670));
}

/* These have a stroke, which Unicode does not split off. */
static gunichar
remove_stroke (gunichar c)
{
  static const gunichar letters[][2] = { { 0x00f8, 'o' },
                                         { 0x0111, 'd' },
                                         { 0x0127, 'h' },
                                         { 0x0142, 'l' } };

  for (guint i = 0; i < G_N_ELEMENTS (letters); i++)
    if (c == letters[i][0])
      return letters[i][1];
  return c;
}

/* Only width is taken from Unicode's compatibility forms. The rest would make 10² equal 102. */
static char *
fold_width_and_case (const char *text)
{
  g_autoptr (GString) narrow = g_string_new (NULL);
  g_autofree char *decomposed = NULL;
  g_autofree char *folded = NULL;

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar c = g_utf8_get_char (at);
      gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];
      gsize n_parts =
        g_unichar_fully_decompose (c, c >= 0xff00 && c <= 0xffef, parts, G_N_ELEMENTS (parts));

      for (gsize i = 0; i < n_parts; i++)
        g_string_append_unichar (narrow, parts[i]);
    }

  decomposed = g_utf8_normalize (narrow->str, -1, G_NORMALIZE_NFD);
  folded = g_utf8_casefold (decomposed, -1);
  return g_utf8_normalize (folded, -1, G_NORMALIZE_NFD);
}

static void
trim_end (GString *text, const char *suffix)
{
  if (text->len > strlen (suffix) && g_str_has_suffix (text->str, suffix))
    g_string_truncate (text, text->len - strlen (suffix));
}

char *
hu_typed_text_fold (const char *text, gboolean ignore_accents)
{
  g_autofree char *folded = fold_width_and_case (text);
  GString *key = g_string_new (NULL);

  for (const char *at = folded; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar c = straighten (g_utf8_get_char (at));
      gboolean spare_space = c == ' ' && (key->len == 0 || key->str[key->len - 1] == ' ');

      if (!spare_space && !hu_character_is_invisible (c) && !(ignore_accents && is_accent (c)))
        g_string_append_unichar (key, ignore_accents ? remove_stroke (c) : c);
    }

  trim_end (key, " ");
  trim_end (key, ".");
  trim_end (key, "。");
  trim_end (key, " ");
  return g_string_free (key, FALSE);
}
