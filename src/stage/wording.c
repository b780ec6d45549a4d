#include "stage/wording.h"

#include <glib/gi18n.h>
#include <math.h>

#define PLAIN_SCHEME "http://"

char *
hu_word_pin (const char *pin)
{
  /* A no-break space also keeps the halves in order in right-to-left text. */
  return g_strdup_printf ("%.3s\u00a0%s", pin, pin + 3);
}

const char *
hu_word_origin (const char *origin)
{
  return g_str_has_prefix (origin, PLAIN_SCHEME) ? origin + strlen (PLAIN_SCHEME) : origin;
}

char *
hu_word_number (guint number)
{
  return g_strdup_printf ("%'u", number);
}

char *
hu_word_value (double value, int n_digits)
{
  return g_strdup_printf ("%s%.*g", value < 0 ? "−" : "", n_digits, fabs (value));
}

char *
hu_word_players (guint n_players)
{
  return g_strdup_printf (ngettext ("%'u player", "%'u players", n_players), n_players);
}

char *
hu_word_standing (const char *names, const HuStanding *standing)
{
  return g_strdup_printf (
    /* Translators: a place on the leaderboard, a player's name and their score. */
    ngettext ("Rank %u: %s, %u point", "Rank %u: %s, %u points", standing->score), standing->rank,
    names, standing->score);
}
