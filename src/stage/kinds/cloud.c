/* Everyone's words, the commonest largest. */

#include <glib/gi18n.h>

#include "stage/kinds/kinds.h"
#include "stage/parts/word-cloud.h"

static GtkWidget *
new_result (const HuOutcome *outcome)
{
  return hu_word_cloud_new (outcome->tally);
}

const HuKindView hu_kind_view_cloud = {
  .name = "cloud",
  .unscored = N_ ("Word cloud · not scored"),
  .instruction = N_ ("Type a word or two on your phone. This is not scored."),
  .legend = N_ ("Word cloud · not scored"),
  .new_result = new_result,
};
