#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

typedef struct
{
  const char *id;
  const char *label; /* translated; an underscore marks the mnemonic */
  AdwResponseAppearance appearance;
} HuChoice;

typedef void (*HuChoiceFunc) (const char *id, gpointer data);

/* Asks in a modal dialog; the texts are plain, and @body may be NULL. Escape gives the first
 * choice, and so does Enter unless another is suggested. @chosen (nullable) is called once, or not
 * at all if @parent is destroyed first. */
void hu_confirm (GtkWindow *parent,
                 const char *heading,
                 const char *body,
                 const HuChoice *choices,
                 guint n_choices,
                 HuChoiceFunc chosen,
                 gpointer data);

G_END_DECLS
