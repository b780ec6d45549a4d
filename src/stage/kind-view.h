#pragma once

#include <gtk/gtk.h>

#include "quiz/kind.h"

G_BEGIN_DECLS

/* All that differs on the stage between kinds of question. None of it needs a room. */
typedef struct
{
  const char *name; /* the HuKind's */

  /* What goes under the question while players answer. */
  GtkWidget *(*new_prompt) (const HuQuestion *question, const HuOrder *order);

  /* What goes under it afterwards; @tally holds HuTallyRows. */
  GtkWidget *(*new_result) (const GArray *tally);
  /* @progress runs from 0 to 1 as the result appears. */
  void (*reveal_result) (GtkWidget *result, double progress);
} HuKindView;

const HuKindView *hu_kind_view_find (const HuKind *kind);

G_END_DECLS
