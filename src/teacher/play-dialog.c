#include "teacher/play-dialog.h"

#include <glib/gi18n.h>

#include "teacher/alert.h"
#include "teacher/screen-row.h"
#include "teacher/template.h"
#include "teacher/wording.h"
#include "widgets/confirm.h"

struct _HuPlayDialog
{
  AdwWindow parent_instance;

  HuClassroom *classroom; /* (owned) */
  HuQuiz *quiz;           /* (owned) */

  AdwWindowTitle *heading;
  GtkWidget *play_button;
  GtkWidget *same_players_group;
  AdwActionRow *same_players_row;
  GtkSwitch *same_players;
  AdwComboRow *pace;    /* in the order of HuPace */
  AdwComboRow *scoring; /* in the order of HuScoring */
  GtkSwitch *shuffle;
  GtkSwitch *aliases;
  HuScreenRow *screen;
};

G_DEFINE_FINAL_TYPE (HuPlayDialog, hu_play_dialog, ADW_TYPE_WINDOW)

static void
load_options (HuPlayDialog *self, GSettings *settings)
{
  adw_combo_row_set_selected (self->pace, g_settings_get_enum (settings, "pace"));
  adw_combo_row_set_selected (self->scoring, g_settings_get_enum (settings, "scoring"));
  gtk_switch_set_active (self->shuffle, g_settings_get_boolean (settings, "shuffle"));
  gtk_switch_set_active (self->aliases, g_settings_get_boolean (settings, "aliases"));
}

static HuGameOptions
get_options (HuPlayDialog *self)
{
  HuGameOptions options = HU_GAME_OPTIONS_INIT;

  options.pace = adw_combo_row_get_selected (self->pace);
  options.scoring = adw_combo_row_get_selected (self->scoring);
  options.shuffle = gtk_switch_get_active (self->shuffle);
  options.aliases = gtk_switch_get_active (self->aliases);
  return options;
}

static void
save_options (const HuGameOptions *options, GSettings *settings)
{
  g_settings_set_enum (settings, "pace", options->pace);
  g_settings_set_enum (settings, "scoring", options->scoring);
  g_settings_set_boolean (settings, "shuffle", options->shuffle);
  g_settings_set_boolean (settings, "aliases", options->aliases);
}

static void
offer_same_players (HuPlayDialog *self, HuRoom *room, gboolean asked_for)
{
  HuCounts counts = hu_room_get_counts (room);
  g_autofree char *subtitle =
    g_strdup_printf (ngettext ("%u player stays joined, with PIN %s",
                               "%u players stay joined, with PIN %s", counts.players),
                     counts.players, hu_room_get_pin (room));

  adw_action_row_set_subtitle (self->same_players_row, subtitle);
  gtk_widget_set_visible (self->same_players_group, TRUE);
  /* With every phone gone, this is more likely the next class than the same one. */
  gtk_switch_set_active (self->same_players, asked_for || counts.online > 0);
}

static void
on_classroom_changed (HuPlayDialog *self)
{
  if (hu_classroom_get_room (self->classroom) == NULL)
    {
      gtk_switch_set_active (self->same_players, FALSE);
      gtk_widget_set_visible (self->same_players_group, FALSE);
    }
}

static char *
explain_pace (HuPlayDialog *self, guint pace)
{
  return g_strdup (pace == HU_PACE_MANUAL ? _ ("Each result waits until you move on")
                                          : _ ("The game moves on by itself"));
}

static char *
explain_scoring (HuPlayDialog *self, guint scoring)
{
  return g_strdup (scoring == HU_SCORING_SPEED ? _ ("Faster right answers earn more")
                                               : _ ("All right answers earn the same"));
}

static gboolean
start_game (HuPlayDialog *self, const HuGameOptions *options, GError **error)
{
  if (gtk_switch_get_active (self->same_players))
    return hu_room_play_another (hu_classroom_get_room (self->classroom), self->quiz, options,
                                 error);

  return hu_classroom_play (self->classroom, self->quiz, options,
                            hu_screen_row_get_monitor (self->screen), error);
}

static void
play (GtkWidget *widget, const char *action, GVariant *parameter)
{
  HuPlayDialog *self = HU_PLAY_DIALOG (widget);
  HuClassroom *classroom = self->classroom;
  HuGameOptions options = get_options (self);
  g_autoptr (GError) error = NULL;

  if (!start_game (self, &options, &error))
    {
      hu_alert (self, _ ("Could Not Start the Game"), error);
      return;
    }

  save_options (&options, hu_classroom_get_settings (classroom));
  gtk_window_destroy (GTK_WINDOW (self));
  gtk_window_present (hu_classroom_get_stage (classroom));
}

static void
hu_play_dialog_finalize (GObject *object)
{
  HuPlayDialog *self = HU_PLAY_DIALOG (object);

  hu_quiz_unref (self->quiz);
  g_object_unref (self->classroom);

  G_OBJECT_CLASS (hu_play_dialog_parent_class)->finalize (object);
}

static void
hu_play_dialog_class_init (HuPlayDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hu_play_dialog_finalize;

  g_type_ensure (HU_TYPE_SCREEN_ROW);
  hu_teacher_set_template (widget_class, "play-dialog");
  gtk_widget_class_bind_template_child (widget_class, HuPlayDialog, heading);
  gtk_widget_class_bind_template_child (widget_class, HuPlayDialog, play_button);
  gtk_widget_class_bind_template_child (widget_class, HuPlayDialog, same_players_group);
  gtk_widget_class_bind_template_child (widget_class, HuPlayDialog, same_players_row);
  gtk_widget_class_bind_template_child (widget_class, HuPlayDialog, same_players);
  gtk_widget_class_bind_template_child (widget_class, HuPlayDialog, pace);
  gtk_widget_class_bind_template_child (widget_class, HuPlayDialog, scoring);
  gtk_widget_class_bind_template_child (widget_class, HuPlayDialog, shuffle);
  gtk_widget_class_bind_template_child (widget_class, HuPlayDialog, aliases);
  gtk_widget_class_bind_template_child (widget_class, HuPlayDialog, screen);
  gtk_widget_class_bind_template_callback (widget_class, explain_pace);
  gtk_widget_class_bind_template_callback (widget_class, explain_scoring);

  gtk_widget_class_install_action (widget_class, "dialog.play", NULL, play);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
hu_play_dialog_init (HuPlayDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
hu_play_dialog_new (GtkWindow *parent, HuClassroom *classroom, HuQuiz *quiz)
{
  HuPlayDialog *self = g_object_new (HU_TYPE_PLAY_DIALOG, "transient-for", parent, NULL);
  GSettings *settings = hu_classroom_get_settings (classroom);
  HuRoom *room = hu_classroom_get_room (classroom);
  gboolean over_stage =
    room != NULL && gtk_window_get_transient_for (parent) == hu_classroom_get_stage (classroom);
  g_autofree char *length = hu_wording_count_questions (quiz->questions->len);

  self->classroom = g_object_ref (classroom);
  self->quiz = hu_quiz_ref (quiz);

  adw_window_title_set_title (self->heading, quiz->title);
  adw_window_title_set_subtitle (self->heading, length);
  load_options (self, settings);
  hu_screen_row_load (self->screen, settings, over_stage ? NULL : parent);

  /* A rehearsal's room saves nothing, so no real game may follow in it. */
  if (room != NULL && hu_room_get_game_id (room) != 0)
    offer_same_players (self, room, over_stage);
  g_signal_connect_object (classroom, "changed", G_CALLBACK (on_classroom_changed), self,
                           G_CONNECT_SWAPPED);

  gtk_window_set_focus (GTK_WINDOW (self), self->play_button);
  return GTK_WINDOW (self);
}

static void
on_busy_reply (const char *choice, gpointer classroom)
{
  if (g_str_equal (choice, "show") && hu_classroom_get_stage (classroom) != NULL)
    gtk_window_present (hu_classroom_get_stage (classroom));
}

void
hu_play_dialog_present (GtkWindow *parent, HuClassroom *classroom, HuQuiz *quiz)
{
  const HuChoice choices[] = {
    { "close", _ ("_Close") },
    { "show", _ ("_Show Stage"), ADW_RESPONSE_SUGGESTED },
  };

  if (hu_classroom_is_busy (classroom))
    hu_confirm (parent, _ ("A Game Is Already on the Stage"),
                _ ("Finish, end or cancel it there before you play another."), choices,
                G_N_ELEMENTS (choices), on_busy_reply, classroom);
  else
    gtk_window_present (hu_play_dialog_new (parent, classroom, quiz));
}
