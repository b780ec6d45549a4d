#include "teacher/interrupted-card.h"

#include <glib/gi18n.h>

#include "room/interrupted.h"
#include "teacher/alert.h"
#include "teacher/screens.h"
#include "teacher/template.h"
#include "teacher/wording.h"
#include "widgets/confirm.h"

struct _HuInterruptedCard
{
  GtkBox parent_instance;

  HuClassroom *classroom; /* (owned) */
  gint64 game;
  gboolean started;

  GtkLabel *title;
  GtkLabel *detail;
  GtkWidget *end_button;
};

G_DEFINE_FINAL_TYPE (HuInterruptedCard, hu_interrupted_card, GTK_TYPE_BOX)

static guint settled_signal;

static GtkWindow *
get_window (HuInterruptedCard *self)
{
  return GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
}

static void
resume (GtkWidget *widget, const char *action, GVariant *parameter)
{
  /* The card is taken away as soon as its game is on the stage. */
  g_autoptr (HuInterruptedCard) self = g_object_ref (HU_INTERRUPTED_CARD (widget));
  g_autofree char *screen =
    g_settings_get_string (hu_classroom_get_settings (self->classroom), "stage-screen");
  g_autoptr (GError) error = NULL;

  if (!hu_classroom_resume (self->classroom, self->game, hu_screen_find (screen, get_window (self)),
                            &error))
    hu_alert (self, _ ("Could Not Resume the Game"), error);
}

static void
settle (HuInterruptedCard *self, HuCommandType how)
{
  HuStore *store = hu_host_get_store (hu_classroom_get_host (self->classroom));
  g_autoptr (GError) error = NULL;

  if (hu_interrupted_settle (store, self->game, how, &error))
    g_signal_emit (self, settled_signal, 0);
  else
    hu_alert (self, _ ("Could Not Close the Game"), error);
}

static void
on_reply (const char *choice, gpointer data)
{
  g_autoptr (HuInterruptedCard) card = data;

  /* Another program may have taken the game while the teacher was being asked. */
  if (get_window (card) == NULL)
    return;

  if (g_str_equal (choice, "end"))
    settle (card, HU_COMMAND_END);
  else if (g_str_equal (choice, "cancel"))
    settle (card, HU_COMMAND_CANCEL);
}

static void
end (GtkWidget *widget, const char *action, GVariant *parameter)
{
  HuInterruptedCard *self = HU_INTERRUPTED_CARD (widget);
  const HuChoice choices[] = {
    { "back", _ ("Go _Back") },
    { "end", _ ("_End Game"), ADW_RESPONSE_DESTRUCTIVE },
  };

  hu_confirm (get_window (self), _ ("End This Game?"),
              _ ("The answers so far count as its results. It cannot be resumed afterwards."),
              choices, G_N_ELEMENTS (choices), on_reply, g_object_ref (self));
}

static void
cancel (GtkWidget *widget, const char *action, GVariant *parameter)
{
  HuInterruptedCard *self = HU_INTERRUPTED_CARD (widget);
  const HuChoice choices[] = {
    { "back", _ ("Go _Back") },
    { "cancel", _ ("_Cancel Game"), ADW_RESPONSE_DESTRUCTIVE },
  };

  if (self->started)
    hu_confirm (get_window (self), _ ("Cancel This Game?"),
                _ ("Its results will not count. It cannot be resumed afterwards."), choices,
                G_N_ELEMENTS (choices), on_reply, g_object_ref (self));
  else
    settle (self, HU_COMMAND_CANCEL);
}

static void
hu_interrupted_card_finalize (GObject *object)
{
  g_object_unref (HU_INTERRUPTED_CARD (object)->classroom);

  G_OBJECT_CLASS (hu_interrupted_card_parent_class)->finalize (object);
}

static void
hu_interrupted_card_class_init (HuInterruptedCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hu_interrupted_card_finalize;

  settled_signal = g_signal_new ("settled", HU_TYPE_INTERRUPTED_CARD, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  hu_teacher_set_template (widget_class, "interrupted-card");
  gtk_widget_class_bind_template_child (widget_class, HuInterruptedCard, title);
  gtk_widget_class_bind_template_child (widget_class, HuInterruptedCard, detail);
  gtk_widget_class_bind_template_child (widget_class, HuInterruptedCard, end_button);

  gtk_widget_class_install_action (widget_class, "game.resume", NULL, resume);
  gtk_widget_class_install_action (widget_class, "game.end", NULL, end);
  gtk_widget_class_install_action (widget_class, "game.cancel", NULL, cancel);
}

static void
hu_interrupted_card_init (HuInterruptedCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
hu_interrupted_card_new (HuClassroom *classroom, const HuGameInfo *game)
{
  HuInterruptedCard *self = g_object_new (HU_TYPE_INTERRUPTED_CARD, NULL);
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (game->updated);
  /* Translators: a g_date_time_format() string. Games are kept open for a week at most. */
  g_autofree char *when = g_date_time_format (time, _ ("Interrupted on %A at %H:%M"));
  g_autofree char *progress = hu_wording_describe_game (
    game->phase, game->n_rounds, game->n_questions, game->n_players, game->pin);
  g_autofree char *detail = g_strjoin ("\n", when, progress, NULL);

  self->classroom = g_object_ref (classroom);
  self->game = game->id;
  self->started = game->phase != HU_PHASE_LOBBY;

  gtk_label_set_text (self->title, game->title);
  gtk_label_set_text (self->detail, detail);
  gtk_widget_set_visible (self->end_button, self->started);
  return GTK_WIDGET (self);
}
