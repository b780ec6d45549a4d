/* Lists of texts. There is always a blank row to type in, and a row that is emptied is left out. */

#include <glib/gi18n.h>

#include "base/json-reader.h"
#include "base/limits.h"
#include "teacher/editor/attachment-button.h"
#include "teacher/editor/field.h"
#include "widgets/widget.h"

/* A row is a box: a tick if the list has them, then one entry, or two for a pair, and then
 * a picture if the list has them. */

static GtkWidget *
get_first_row (GtkWidget *list)
{
  return gtk_widget_get_next_sibling (gtk_widget_get_first_child (list));
}

static GtkWidget *
get_first_entry (GtkWidget *row)
{
  GtkWidget *first = gtk_widget_get_first_child (row);

  return GTK_IS_ENTRY (first) ? first : gtk_widget_get_next_sibling (first);
}

static HuAttachmentButton *
get_picture (GtkWidget *row)
{
  GtkWidget *last = gtk_widget_get_last_child (row);

  return HU_IS_ATTACHMENT_BUTTON (last) ? HU_ATTACHMENT_BUTTON (last) : NULL;
}

static GtkWidget *
get_last_entry (GtkWidget *row)
{
  return get_picture (row) != NULL ? get_first_entry (row) : gtk_widget_get_last_child (row);
}

static const char *
get_text (GtkWidget *entry)
{
  return gtk_editable_get_text (GTK_EDITABLE (entry));
}

static gboolean
is_blank (GtkWidget *row)
{
  g_autofree char *text =
    g_strconcat (get_text (get_first_entry (row)), get_text (get_last_entry (row)), NULL);

  return *g_strstrip (text) == '\0' &&
         (get_picture (row) == NULL || hu_attachment_button_is_empty (get_picture (row)));
}

static guint
count_rows (GtkWidget *list)
{
  guint count = 0;

  for (GtkWidget *row = get_first_row (list); row != NULL; row = gtk_widget_get_next_sibling (row))
    count++;
  return count;
}

static void add_blank_rows (GtkWidget *list, const HuField *field);

static void
on_entry_changed (GtkWidget *entry, const HuField *field)
{
  add_blank_rows (gtk_widget_get_parent (gtk_widget_get_parent (entry)), field);
}

static void
on_entry_activated (GtkWidget *entry)
{
  GtkWidget *next_row = gtk_widget_get_next_sibling (gtk_widget_get_parent (entry));

  if (entry != get_last_entry (gtk_widget_get_parent (entry)))
    gtk_widget_grab_focus (gtk_widget_get_next_sibling (entry));
  else if (next_row != NULL)
    gtk_widget_grab_focus (get_first_entry (next_row));
}

static void
add_entry (GtkWidget *row, const HuField *field, const char *text, const char *name)
{
  GtkWidget *entry = hu_field_new_entry (text, name);

  gtk_entry_set_placeholder_text (GTK_ENTRY (entry), name);
  g_signal_connect (entry, "changed", G_CALLBACK (on_entry_changed), (gpointer) field);
  g_signal_connect (entry, "activate", G_CALLBACK (on_entry_activated), NULL);
  gtk_box_append (GTK_BOX (row), entry);
}

static void
add_picture (GtkWidget *row, const char *name)
{
  g_autofree char *label = g_strdup_printf (_ ("Picture for %s"), name);
  HuAttachmentButton *button = hu_attachment_button_new (FALSE, label);

  hu_attachment_button_accept_drops (button, row);
  gtk_box_append (GTK_BOX (row), GTK_WIDGET (button));
}

static void
add_row (GtkWidget *list,
         const HuField *field,
         const char *text,
         const char *partner,
         gboolean marked)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  g_autofree char *name = g_strdup_printf ("%s %u", _ (field->item), count_rows (list) + 1);

  if (field->type == &hu_field_marked_texts)
    {
      g_autofree char *label = g_strdup_printf (_ ("%s is right"), name);
      GtkWidget *tick =
        g_object_new (GTK_TYPE_CHECK_BUTTON, "active", marked, "tooltip-text", label, NULL);

      hu_widget_set_accessible_name (tick, label);
      g_signal_connect (tick, "toggled", G_CALLBACK (hu_field_report_edit), NULL);
      gtk_box_append (GTK_BOX (row), tick);
    }

  add_entry (row, field, text, name);
  if (field->type == &hu_field_pairs)
    add_entry (row, field, partner, _ ("Goes with"));
  if (field->has_pictures)
    add_picture (row, name);
  gtk_box_append (GTK_BOX (list), row);
}

static void
add_blank_rows (GtkWidget *list, const HuField *field)
{
  while (count_rows (list) < field->max_items &&
         (count_rows (list) < field->min_rows || !is_blank (gtk_widget_get_last_child (list))))
    add_row (list, field, NULL, NULL, FALSE);
}

static const char *
get_string_at (JsonArray *array, guint index)
{
  return array != NULL && index < json_array_get_length (array)
           ? hu_json_as_string (json_array_get_element (array, index))
           : NULL;
}

static gboolean
is_marked (JsonObject *question, guint option)
{
  JsonArray *marks = hu_json_as_array (hu_json_find (question, "correct"));
  guint marked;

  for (guint i = 0; marks != NULL && i < json_array_get_length (marks); i++)
    if (hu_json_as_uint (json_array_get_element (marks, i), HU_MAX_ITEMS, &marked) &&
        marked == option)
      return TRUE;
  return FALSE;
}

static GtkWidget *
load (const HuField *field, JsonObject *question)
{
  GtkWidget *list = hu_field_new_box (field);
  JsonArray *items = hu_json_as_array (hu_json_find (question, field->key));
  JsonArray *pictures = hu_json_as_array (hu_json_find (question, "option_pictures"));

  for (guint i = 0; items != NULL && i < json_array_get_length (items); i++)
    {
      JsonArray *pair = hu_json_as_array (json_array_get_element (items, i));
      const char *text = pair != NULL ? get_string_at (pair, 0) : get_string_at (items, i);

      if (text == NULL)
        continue;

      add_row (list, field, text, get_string_at (pair, 1), is_marked (question, i));
      if (field->has_pictures && pictures != NULL && i < json_array_get_length (pictures))
        hu_attachment_button_load (get_picture (gtk_widget_get_last_child (list)),
                                   json_array_get_element (pictures, i));
    }

  add_blank_rows (list, field);
  return list;
}

static void
save_row (const HuField *field, GtkWidget *row, JsonArray *items)
{
  JsonArray *pair;

  if (field->type != &hu_field_pairs)
    {
      json_array_add_string_element (items, get_text (get_first_entry (row)));
      return;
    }

  pair = json_array_new ();
  json_array_add_string_element (pair, get_text (get_first_entry (row)));
  json_array_add_string_element (pair, get_text (get_last_entry (row)));
  json_array_add_array_element (items, pair);
}

static void
save (const HuField *field, GtkWidget *list, JsonObject *question)
{
  g_autoptr (JsonArray) marks = json_array_new ();
  g_autoptr (JsonArray) pictures = json_array_new ();
  JsonArray *items = json_array_new ();
  gboolean any_picture = FALSE;

  for (GtkWidget *row = get_first_row (list); row != NULL; row = gtk_widget_get_next_sibling (row))
    {
      GtkWidget *first = gtk_widget_get_first_child (row);

      if (is_blank (row))
        continue;

      if (GTK_IS_CHECK_BUTTON (first) && gtk_check_button_get_active (GTK_CHECK_BUTTON (first)))
        json_array_add_int_element (marks, json_array_get_length (items));
      save_row (field, row, items);
      if (field->has_pictures)
        {
          json_array_add_element (pictures, hu_attachment_button_save (get_picture (row)));
          any_picture |= !hu_attachment_button_is_empty (get_picture (row));
        }
    }

  json_object_set_array_member (question, field->key, items);
  if (any_picture)
    json_object_set_array_member (question, "option_pictures", g_steal_pointer (&pictures));
  if (field->type == &hu_field_marked_texts)
    json_object_set_array_member (question, "correct", g_steal_pointer (&marks));
}

const HuFieldType hu_field_texts = { load, save };
const HuFieldType hu_field_marked_texts = { load, save };
const HuFieldType hu_field_pairs = { load, save };
