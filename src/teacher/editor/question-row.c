#include "teacher/editor/question-row.h"

#include <glib/gi18n.h>

#include "quiz/draft.h"
#include "teacher/editor/kind-form.h"
#include "widgets/style.h"

/* A list builds 200 rows at once, so these are as light as rows can be: two lines of plain text. */

static void
refresh (GtkListItem *item)
{
  GtkStringObject *json = gtk_list_item_get_item (item);
  GtkWidget *title = gtk_widget_get_first_child (gtk_list_item_get_child (item));
  GtkWidget *detail = gtk_widget_get_next_sibling (title);
  g_autoptr (JsonObject) question = hu_draft_read_question (gtk_string_object_get_string (json));
  g_autofree char *missing = hu_kind_form_explain_unfinished (question);
  g_autofree char *warning = missing != NULL ? g_strconcat ("⚠ ", missing, NULL) : NULL;
  g_autofree char *text =
    g_strdup_printf ("%u. %s", gtk_list_item_get_position (item) + 1, hu_draft_get_text (question));

  gtk_inscription_set_text (GTK_INSCRIPTION (title), g_strdelimit (text, "\r\n\t", ' '));
  gtk_inscription_set_text (
    GTK_INSCRIPTION (detail),
    warning != NULL ? warning : _ (hu_kind_form_get (hu_kind_form_find (question))->label));
  hu_style_set_class (detail, "warning", missing != NULL);
  hu_style_set_class (detail, "dim-label", missing == NULL);
}

static void
on_item_changed (GtkListItem *item)
{
  if (gtk_list_item_get_item (item) != NULL &&
      gtk_list_item_get_position (item) != GTK_INVALID_LIST_POSITION)
    refresh (item);
}

static GtkWidget *
new_line (void)
{
  return g_object_new (GTK_TYPE_INSCRIPTION, "text-overflow",
                       GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, "hexpand", TRUE, NULL);
}

static void
set_up (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                 2, "margin-top", 6, "margin-bottom", 6, NULL);
  GtkWidget *detail = new_line ();

  gtk_widget_add_css_class (detail, "caption");
  gtk_box_append (GTK_BOX (box), new_line ());
  gtk_box_append (GTK_BOX (box), detail);
  gtk_list_item_set_child (item, box);
  g_signal_connect (item, "notify::position", G_CALLBACK (on_item_changed), NULL);
  g_signal_connect (item, "notify::item", G_CALLBACK (on_item_changed), NULL);
}

GtkListItemFactory *
hu_question_row_new_factory (void)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "setup", G_CALLBACK (set_up), NULL);
  return factory;
}
