#include "quiz/tally.h"

static void
clear_row (gpointer data)
{
  HuTallyRow *row = data;

  g_free (row->label);
  g_free (row->partner);
}

GArray *
hu_tally_new (void)
{
  GArray *tally = g_array_new (FALSE, FALSE, sizeof (HuTallyRow));

  g_array_set_clear_func (tally, clear_row);
  return tally;
}

HuTallyRow *
hu_tally_add (GArray *tally, const char *label)
{
  HuTallyRow row = { .label = g_strdup (label) };

  g_array_append_val (tally, row);
  return hu_tally_get (tally, tally->len - 1);
}

HuTallyRow *
hu_tally_get (const GArray *tally, guint row)
{
  g_assert (row < tally->len);
  return &g_array_index (tally, HuTallyRow, row);
}
