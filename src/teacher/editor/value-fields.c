/* Fields of one value. */

#include <glib/gi18n.h>
#include <langinfo.h>

#include "base/json-reader.h"
#include "base/typed-number.h"
#include "teacher/editor/field.h"

static GtkWidget *
new_check (const char *label, gboolean active, GtkWidget *group)
{
  GtkWidget *check =
    g_object_new (GTK_TYPE_CHECK_BUTTON, "label", label, "group", group, "active", active, NULL);

  g_signal_connect (check, "toggled", G_CALLBACK (hu_field_report_edit), NULL);
  return check;
}

static gboolean
is_checked (GtkWidget *check)
{
  return gtk_check_button_get_active (GTK_CHECK_BUTTON (check));
}

/* Neither is chosen at first, so that no key is ever taken for granted. */
static GtkWidget *
load_truth (const HuField *field, JsonObject *question)
{
  GtkWidget *box = hu_field_new_box (field);
  gboolean value = FALSE;
  gboolean known = hu_json_as_boolean (hu_json_find (question, field->key), &value);
  GtkWidget *is_true = new_check (_ ("True"), known && value, NULL);

  gtk_box_append (GTK_BOX (box), is_true);
  gtk_box_append (GTK_BOX (box), new_check (_ ("False"), known && !value, is_true));
  return box;
}

static void
save_truth (const HuField *field, GtkWidget *box, JsonObject *question)
{
  GtkWidget *is_false = gtk_widget_get_last_child (box);
  gboolean is_true = is_checked (gtk_widget_get_prev_sibling (is_false));

  if (is_true || is_checked (is_false))
    json_object_set_boolean_member (question, field->key, is_true);
}

const HuFieldType hu_field_truth = { load_truth, save_truth };

static GtkWidget *
load_number (const HuField *field, JsonObject *question)
{
  GtkWidget *box = hu_field_new_box (field);
  JsonNode *node = hu_json_find (question, field->key);
  double value;
  g_autofree char *text = hu_json_as_double (node, &value) ? g_strdup_printf ("%.15g", value)
                                                           : g_strdup (hu_json_as_string (node));

  gtk_box_append (GTK_BOX (box), hu_field_new_entry (text, _ (field->title)));
  return box;
}

/* What is not yet a number is kept as typed. The teacher's own language settles "1,000". */
static void
save_number (const HuField *field, GtkWidget *box, JsonObject *question)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (gtk_widget_get_last_child (box)));
  double readings[HU_MAX_READINGS];
  guint count = hu_typed_number_read (text, readings);

  if (count > 0)
    json_object_set_double_member (question, field->key,
                                   readings[count > 1 && *nl_langinfo (RADIXCHAR) == ',']);
  else if (*text != '\0')
    json_object_set_string_member (question, field->key, text);
}

const HuFieldType hu_field_number = { load_number, save_number };

static GtkWidget *
load_flag (const HuField *field, JsonObject *question)
{
  gboolean value = FALSE;

  hu_json_as_boolean (hu_json_find (question, field->key), &value);
  return new_check (_ (field->title), value, NULL);
}

static void
save_flag (const HuField *field, GtkWidget *check, JsonObject *question)
{
  if (is_checked (check))
    json_object_set_boolean_member (question, field->key, TRUE);
}

const HuFieldType hu_field_flag = { load_flag, save_flag };
