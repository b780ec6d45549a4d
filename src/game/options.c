#include "game/options.h"

const char *const hu_pace_names[] = { "auto", "manual", NULL };
const char *const hu_scoring_names[] = { "speed", "accuracy", NULL };

static gboolean
find_name (const char *const *names, const char *name, guint *value)
{
  for (guint i = 0; names[i] != NULL; i++)
    if (g_str_equal (names[i], name))
      {
        *value = i;
        return TRUE;
      }
  return FALSE;
}

gboolean
hu_pace_from_string (const char *name, HuPace *pace)
{
  return find_name (hu_pace_names, name, pace);
}

gboolean
hu_scoring_from_string (const char *name, HuScoring *scoring)
{
  return find_name (hu_scoring_names, name, scoring);
}
