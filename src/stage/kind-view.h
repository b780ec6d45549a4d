#pragma once

#include <gtk/gtk.h>

#include "quiz/kind.h"

G_BEGIN_DECLS

/* What the class made of a question, as far as the class may see it. */
typedef struct
{
  const HuQuestion *question;
  const GArray *tally; /* (element-type HuTallyRow): never empty */
  guint n_answers;
  const HuOrder *order;
} HuOutcome;

/* All that differs on the stage between kinds of question. None of it needs a room.
 *
 * The texts are untranslated. Any member but the name is NULL where the kind has no use for it. */
typedef struct
{
  const char *name; /* the HuKind's */

  const char *unscored;    /* says that having no key and no points is meant */
  const char *instruction; /* what to do, while players answer */
  const char *legend;      /* how to read the result */

  /* What goes under the instruction while players answer. */
  GtkWidget *(*new_prompt) (const HuQuestion *question, const HuOrder *order);

  /* What goes under the question afterwards. */
  GtkWidget *(*new_result) (const HuOutcome *outcome);
  /* @progress runs from 0 to 1 as the result appears. */
  void (*grow_result) (GtkWidget *result, double progress);
} HuKindView;

const HuKindView *hu_kind_view_find (const HuKind *kind);

G_END_DECLS
