#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Makes the rows of a list of questions: number, text, and the kind or what is missing. */
GtkListItemFactory *hu_question_row_new_factory (void);

G_END_DECLS
