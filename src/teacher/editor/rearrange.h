#pragma once

#include "teacher/editor/document.h"

G_BEGIN_DECLS

/* What can be done to the selected questions, each as one step to undo. @selected is never empty,
 * and is left as what should be selected afterwards. */

GStrv hu_rearrange_copy (HuDocument *document, const GtkBitset *selected);

/* After the last selected question. Returns FALSE if the quiz would be too long. */
gboolean hu_rearrange_insert (HuDocument *document,
                              GtkBitset *selected,
                              const char *const *questions);

/* A quiz always keeps one question, if only an empty one. */
void hu_rearrange_delete (HuDocument *document, GtkBitset *selected);

void hu_rearrange_move (HuDocument *document, GtkBitset *selected, gboolean up);
void hu_rearrange_set_number (HuDocument *document,
                              const GtkBitset *selected,
                              const char *key,
                              guint value);

G_END_DECLS
