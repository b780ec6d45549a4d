#pragma once

#include <gtk/gtk.h>
#include <json-glib/json-glib.h>

G_BEGIN_DECLS

typedef struct _HuField HuField;

/* A way of editing one of a kind's own fields. Its widget activates "form.edited" on each change.
 */
typedef struct
{
  /* Ignores a value of the wrong shape, which a change of kind can leave behind. */
  GtkWidget *(*load) (const HuField *field, JsonObject *question);
  void (*save) (const HuField *field, GtkWidget *widget, JsonObject *question);
} HuFieldType;

/* The texts are untranslated. */
struct _HuField
{
  const HuFieldType *type;
  const char *key; /* in the quiz file */
  const char *title;
  const char *item; /* in a list, what one row is called */
  guint min_rows;   /* shown even while blank */
  guint max_items;
  gboolean has_pictures; /* which go to "option_pictures" */
};

extern const HuFieldType hu_field_texts;
/* With a tick for each right one, which goes to "correct". */
extern const HuFieldType hu_field_marked_texts;
extern const HuFieldType hu_field_pairs;

extern const HuFieldType hu_field_truth;
extern const HuFieldType hu_field_number;
extern const HuFieldType hu_field_flag;

/* For the field types. */
void hu_field_report_edit (GtkWidget *widget);
GtkWidget *hu_field_new_box (const HuField *field);
GtkWidget *hu_field_new_entry (const char *text, const char *name);

G_END_DECLS
