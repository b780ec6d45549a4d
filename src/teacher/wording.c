#include "teacher/wording.h"

#include <glib/gi18n.h>

static char *
describe_progress (HuPhase phase, guint question, guint n_questions)
{
  if (phase == HU_PHASE_LOBBY)
    return g_strdup (_ ("Not started"));
  if (phase == HU_PHASE_FINISHED)
    return g_strdup (_ ("Finished"));
  if (phase == HU_PHASE_CANCELLED)
    return g_strdup (_ ("Cancelled"));

  /* The countdown comes before any question has been reached. */
  return g_strdup_printf (_ ("Question %u of %u"), MAX (question, 1), n_questions);
}

char *
hu_wording_count_questions (guint n_questions)
{
  return g_strdup_printf (ngettext ("%u question", "%u questions", n_questions), n_questions);
}

char *
hu_wording_describe_game (HuPhase phase,
                          guint question,
                          guint n_questions,
                          guint n_players,
                          const char *pin)
{
  g_autofree char *progress = describe_progress (phase, question, n_questions);

  return g_strdup_printf (
    /* Translators: the first %s is how far a game has got, such as “Question 3 of 10”. */
    ngettext ("%s · %u player · PIN %s", "%s · %u players · PIN %s", n_players), progress,
    n_players, pin);
}

char *
hu_wording_name_file (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  return name != NULL ? g_filename_display_name (name) : g_file_get_parse_name (file);
}
