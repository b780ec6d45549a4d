#include "teacher/quiz-row.h"

#include <glib/gi18n.h>

#include "teacher/template.h"
#include "teacher/wording.h"

struct _HuQuizRow
{
  GtkBox parent_instance;

  GtkInscription *title;
  GtkInscription *length;
  GtkActionable *play_button;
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
}

static void
hu_quiz_row_init (HuQuizRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
hu_quiz_row_new (void)
{
  return g_object_new (HU_TYPE_QUIZ_ROW, NULL);
}

void
hu_quiz_row_show (HuQuizRow *self, const HuQuizInfo *info)
{
  g_autofree char *length = hu_wording_count_questions (info->n_questions);
  g_autofree char *play = g_strdup_printf (_("Play “%s”"), info->title);

  gtk_inscription_set_text (self->title, info->title);
  gtk_inscription_set_text (self->length, length);

  gtk_actionable_set_action_target (self->play_button, "x", info->id);
  gtk_actionable_set_action_name (self->play_button, "library.play");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->play_button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  play, -1);
}
