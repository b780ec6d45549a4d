#include "teacher/quiz-row.h"

#include <glib/gi18n.h>

#include "teacher/template.h"
#include "teacher/wording.h"
#include "widgets/widget.h"

struct _HuQuizRow
{
  GtkBox parent_instance;

  GtkInscription *title;
  GtkInscription *length;
  GtkActionable *play_button;
  GtkLabel *play_label;
  GtkMenuButton *menu_button;

  gint64 id;
  gboolean binned;
};

G_DEFINE_FINAL_TYPE (HuQuizRow, hu_quiz_row, GTK_TYPE_BOX)

static void
hu_quiz_row_class_init (HuQuizRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  hu_teacher_set_template (widget_class, "quiz-row");
  gtk_widget_class_bind_template_child (widget_class, HuQuizRow, title);
  gtk_widget_class_bind_template_child (widget_class, HuQuizRow, length);
  gtk_widget_class_bind_template_child (widget_class, HuQuizRow, play_button);
  gtk_widget_class_bind_template_child (widget_class, HuQuizRow, play_label);
  gtk_widget_class_bind_template_child (widget_class, HuQuizRow, menu_button);
}

static void
add_item (HuQuizRow *self, GMenu *menu, const char *label, const char *action)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target (item, action, "x", self->id);
  g_menu_append_item (menu, item);
}

/* Only when it is asked for, since a list has hundreds of rows. */
static void
make_menu (GtkMenuButton *button, gpointer data)
{
  HuQuizRow *self = data;
  g_autoptr (GMenu) menu = g_menu_new ();

  if (self->binned)
    add_item (self, menu, _ ("_Delete for Good…"), "library.delete");
  else
    {
      add_item (self, menu, _ ("_Edit"), "library.edit");
      add_item (self, menu, _ ("_Rehearse"), "library.rehearse");
      add_item (self, menu, _ ("D_uplicate"), "library.duplicate");
      add_item (self, menu, _ ("_Move to Bin"), "library.bin");
    }
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
hu_quiz_row_init (HuQuizRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->menu_button, make_menu, self, NULL);
}

GtkWidget *
hu_quiz_row_new (void)
{
  return g_object_new (HU_TYPE_QUIZ_ROW, NULL);
}

static char *
describe (const HuQuizInfo *info)
{
  g_autofree char *length = hu_wording_count_questions (info->n_questions);
  g_auto (GStrv) tags = hu_draft_split_tags (info->tags);
  GString *text = g_string_new (length);

  if (info->n_unfinished > 0)
    g_string_append_printf (g_string_append (text, " · "),
                            ngettext ("%u unfinished", "%u unfinished", info->n_unfinished),
                            info->n_unfinished);
  for (char **tag = tags; *tag != NULL; tag++)
    g_string_append_printf (text, " · %s", *tag);
  return g_string_free (text, FALSE);
}

void
hu_quiz_row_show (HuQuizRow *self, const HuQuizInfo *info)
{
  g_autofree char *description = describe (info);
  g_autofree char *play =
    g_strdup_printf (info->binned ? _ ("Restore “%s”") : _ ("Play “%s”"), info->title);
  g_autofree char *more = g_strdup_printf (_ ("More for “%s”"), info->title);

  self->id = info->id;
  self->binned = info->binned;
  gtk_inscription_set_text (self->title, info->title);
  gtk_inscription_set_text (self->length, description);

  gtk_label_set_text (self->play_label, info->binned ? _ ("Restore") : _ ("Play"));
  gtk_actionable_set_action_target (self->play_button, "x", info->id);
  gtk_actionable_set_action_name (self->play_button,
                                  info->binned ? "library.restore" : "library.play");
  hu_widget_set_accessible_name (GTK_WIDGET (self->play_button), play);
  hu_widget_set_accessible_name (GTK_WIDGET (self->menu_button), more);
}
