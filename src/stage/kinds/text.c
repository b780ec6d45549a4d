/* Bars for the accepted texts and the commonest wrong ones, and one for all the rest. */

#include <glib/gi18n.h>

#include "stage/kinds/kinds.h"
#include "stage/parts/option-board.h"

#define MAX_ACCEPTED_BARS 3
#define MAX_BARS 5

/* The first is the teacher's own wording, so it always leads. */
static int
compare_accepted (gconstpointer a, gconstpointer b, gpointer first)
{
  const HuTallyRow *one = *(HuTallyRow *const *) a;
  const HuTallyRow *other = *(HuTallyRow *const *) b;

  if (one == first || other == first)
    return one == first ? -1 : 1;
  return (int) other->count - (int) one->count;
}

static GPtrArray *
pick_rows (const GArray *tally)
{
  GPtrArray *rows = g_ptr_array_new ();
  guint i = 0;

  for (; i < tally->len && !hu_tally_get (tally, i)->typed; i++)
    g_ptr_array_add (rows, hu_tally_get (tally, i));
  g_ptr_array_sort_with_data (rows, compare_accepted, hu_tally_get (tally, 0));
  g_ptr_array_set_size (rows, (int) MIN (rows->len, MAX_ACCEPTED_BARS));

  for (; i < tally->len && rows->len < MAX_BARS; i++)
    g_ptr_array_add (rows, hu_tally_get (tally, i));
  return rows;
}

static GtkWidget *
new_result (const HuOutcome *outcome)
{
  g_autoptr (GPtrArray) rows = pick_rows (outcome->tally);
  HuOptionBoard *board = hu_option_board_new_list ("bars");
  guint n_others = outcome->n_answers;
  HuOptionTile *bar;

  for (guint i = 0; i < rows->len; i++)
    {
      const HuTallyRow *row = rows->pdata[i];

      bar = row->typed ? hu_option_tile_new_entry (row->label) : hu_option_tile_new (row->label);
      hu_option_tile_set_count (bar, row->count, outcome->n_answers);
      hu_option_tile_set_verdict (bar, row->correct);
      hu_option_board_add (board, bar);
      n_others -= MIN (row->count, n_others);
    }

  if (n_others > 0)
    {
      bar = hu_option_tile_new (_ ("Other answers"));
      hu_option_tile_set_count (bar, n_others, outcome->n_answers);
      gtk_widget_add_css_class (GTK_WIDGET (bar), "others");
      hu_option_board_add (board, bar);
    }

  gtk_widget_add_css_class (GTK_WIDGET (board), "typed");
  return GTK_WIDGET (board);
}

const HuKindView hu_kind_view_text = {
  .name = "text",
  .instruction = N_ ("Type your answer on your phone"),
  .new_result = new_result,
  .grow_result = hu_option_board_grow_bars,
};
