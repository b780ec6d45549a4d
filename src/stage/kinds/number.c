/* The class's answers on a line, with the key in the middle. */

#include <glib/gi18n.h>

#include "quiz/kinds/kinds.h"
#include "stage/kinds/kinds.h"
#include "stage/parts/number-line.h"

static GtkWidget *
new_result (const HuOutcome *outcome)
{
  double key, tolerance;

  hu_kind_number_get_key (outcome->question, &key, &tolerance);
  return hu_number_line_new (outcome->tally, key, tolerance);
}

const HuKindView hu_kind_view_number = {
  .name = "number",
  .instruction = N_ ("Type a number on your phone"),
  .new_result = new_result,
  .grow_result = hu_number_line_grow_bars,
};
