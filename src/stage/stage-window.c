#include "stage/stage-window.h"

#include <glib/gi18n.h>

#include "stage/actions.h"
#include "stage/canvas.h"
#include "stage/clip-player.h"
#include "stage/controls.h"
#include "stage/parts/footer.h"
#include "stage/parts/header.h"
#include "stage/scenes/scenes.h"
#include "stage/template.h"
#include "widgets/confirm.h"
#include "widgets/style.h"

#define SILENT_LOBBY_SECONDS 45

struct _HuStageWindow
{
  GtkApplicationWindow parent_instance;

  GtkWidget *canvas;
  HuSceneStack *stack;
  HuHeader *header;
  HuFooter *footer;

  GSettings *settings;  /* (owned) */
  HuDirector *director; /* (owned) */
  HuClipPlayer *clips;  /* (owned) */
  guint inhibit_cookie;
  guint silence_id;
  HuScene *offered_help; /* (weak) (nullable): "Can't join?", if it opened by itself */
};

static guint play_another_signal;

G_DEFINE_FINAL_TYPE (HuStageWindow, hu_stage_window, GTK_TYPE_APPLICATION_WINDOW)

static HuRoom *
get_room (HuStageWindow *self)
{
  return hu_director_get_room (self->director);
}

static void
offer_help (gpointer data)
{
  HuStageWindow *self = data;
  HuHost *host = hu_director_get_host (self->director);

  self->silence_id = 0;
  if (hu_director_get_view (self->director)->phase != HU_PHASE_LOBBY ||
      hu_host_was_contacted (host) || hu_room_get_n_seats (get_room (self)) > 0 ||
      hu_director_has_panel (self->director))
    return;

  g_set_weak_pointer (&self->offered_help, hu_cant_join_scene_new (host, get_room (self)));
  hu_director_push_panel (self->director, self->offered_help);
}

static void
on_changed (HuStageWindow *self)
{
  const HuHostView *view = hu_director_get_view (self->director);

  if (g_strcmp0 (gtk_window_get_title (GTK_WINDOW (self)), view->quiz->title) != 0)
    gtk_window_set_title (GTK_WINDOW (self), view->quiz->title);
  hu_stage_actions_enable (self, "play-another", hu_phase_is_over (view->phase));
  hu_stage_actions_enable (self, "replay-clip", hu_clip_find (view) != NULL);

  /* Help that nobody asked for makes way for the first name. */
  if (self->offered_help == hu_scene_stack_get_top (self->stack) &&
      hu_room_get_n_seats (get_room (self)) > 0)
    {
      g_clear_weak_pointer (&self->offered_help);
      hu_director_pop_panel (self->director);
    }
}

static void
on_cue (HuStageWindow *self, HuCue cue)
{
  if (!g_settings_get_boolean (self->settings, "stage-muted"))
    hu_sounds_play (cue);
}

static void
on_muted_changed (HuStageWindow *self)
{
  gboolean muted = g_settings_get_boolean (self->settings, "stage-muted");

  hu_director_notify (self->director, muted ? _ ("Sound off") : _ ("Sound on"));
}

static void
apply_theme (HuStageWindow *self)
{
  hu_style_set_class (self->canvas, "light",
                      g_settings_get_boolean (self->settings, "stage-light"));
}

static void
on_full_screen (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_object_set (window, "fullscreened", !gtk_window_is_fullscreen (window), NULL);
}

static void
on_play_another (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_signal_emit (window, play_another_signal, 0);
}

static void
on_replay_clip (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  hu_clip_player_replay (HU_STAGE_WINDOW (window)->clips);
}

static void
on_close_chosen (const char *id, gpointer data)
{
  if (g_str_equal (id, "close"))
    hu_room_close (get_room (data));
  else
    hu_director_set_asking (HU_STAGE_WINDOW (data)->director, FALSE);
}

static gboolean
has_class_to_lose (HuStageWindow *self)
{
  HuPhase phase = hu_director_get_view (self->director)->phase;
  gboolean is_rehearsal = hu_room_get_game_id (get_room (self)) == 0;
  gboolean has_gathered =
    phase == HU_PHASE_LOBBY && hu_room_get_counts (get_room (self)).online > 0;

  return !is_rehearsal && (hu_phase_is_playing (phase) || has_gathered);
}

static gboolean
hu_stage_window_close_request (GtkWindow *window)
{
  HuStageWindow *self = HU_STAGE_WINDOW (window);
  const HuChoice choices[] = {
    { "stay", _ ("_Keep Playing"), ADW_RESPONSE_DEFAULT },
    { "close", _ ("_Close"), ADW_RESPONSE_DESTRUCTIVE },
  };

  if (hu_room_is_closed (get_room (self)))
    return GDK_EVENT_PROPAGATE;

  if (!has_class_to_lose (self))
    {
      hu_room_close (get_room (self));
      return GDK_EVENT_STOP;
    }

  hu_director_set_asking (self->director, TRUE);
  hu_confirm (window, _ ("Close in the Middle of the Game?"),
              _ ("Players are disconnected. Their answers are kept, and you can resume later."),
              choices, G_N_ELEMENTS (choices), on_close_chosen, self);
  return GDK_EVENT_STOP;
}

static void
hu_stage_window_map (GtkWidget *widget)
{
  GtkWindow *window = GTK_WINDOW (widget);

  GTK_WIDGET_CLASS (hu_stage_window_parent_class)->map (widget);

  HU_STAGE_WINDOW (widget)->inhibit_cookie = gtk_application_inhibit (
    gtk_window_get_application (window), window,
    GTK_APPLICATION_INHIBIT_IDLE | GTK_APPLICATION_INHIBIT_SUSPEND, _ ("A quiz is on the stage"));
}

static void
hu_stage_window_unmap (GtkWidget *widget)
{
  HuStageWindow *self = HU_STAGE_WINDOW (widget);
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (self));

  if (self->inhibit_cookie != 0 && application != NULL)
    gtk_application_uninhibit (application, self->inhibit_cookie);
  self->inhibit_cookie = 0;

  GTK_WIDGET_CLASS (hu_stage_window_parent_class)->unmap (widget);
}

static void
hu_stage_window_dispose (GObject *object)
{
  HuStageWindow *self = HU_STAGE_WINDOW (object);

  g_clear_handle_id (&self->silence_id, g_source_remove);
  g_clear_weak_pointer (&self->offered_help);
  g_clear_object (&self->clips);
  g_clear_object (&self->director);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (hu_stage_window_parent_class)->dispose (object);
}

static void
hu_stage_window_class_init (HuStageWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hu_stage_window_dispose;
  widget_class->map = hu_stage_window_map;
  widget_class->unmap = hu_stage_window_unmap;
  GTK_WINDOW_CLASS (klass)->close_request = hu_stage_window_close_request;

  play_another_signal = g_signal_new ("play-another", HU_TYPE_STAGE_WINDOW, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (HU_TYPE_CANVAS);
  g_type_ensure (HU_TYPE_SCENE_STACK);
  g_type_ensure (HU_TYPE_HEADER);
  g_type_ensure (HU_TYPE_FOOTER);
  hu_template_set (widget_class, "stage-window");
  gtk_widget_class_bind_template_child (widget_class, HuStageWindow, canvas);
  gtk_widget_class_bind_template_child (widget_class, HuStageWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, HuStageWindow, header);
  gtk_widget_class_bind_template_child (widget_class, HuStageWindow, footer);
}

static void
hu_stage_window_init (HuStageWindow *self)
{
  static const GActionEntry entries[] = {
    { "full-screen", on_full_screen },
    { "play-another", on_play_another },
    { "replay-clip", on_replay_clip },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  hu_controls_attach (GTK_WINDOW (self), self->stack);
}

static void
follow_setting (HuStageWindow *self, const char *key, void (*changed) (HuStageWindow *))
{
  g_autoptr (GAction) toggle = g_settings_create_action (self->settings, key);
  g_autofree char *signal = g_strconcat ("changed::", key, NULL);

  g_action_map_add_action (G_ACTION_MAP (self), toggle);
  g_signal_connect_object (self->settings, signal, G_CALLBACK (changed), self, G_CONNECT_SWAPPED);
}

HuStageWindow *
hu_stage_window_new (GtkApplication *application, GSettings *settings, HuHost *host, HuRoom *room)
{
  HuStageWindow *self = g_object_new (HU_TYPE_STAGE_WINDOW, "application", application, NULL);

  self->settings = g_object_ref (settings);
  self->director = hu_director_new (self->stack, host, room);
  self->clips = hu_clip_player_new (self->director);
  self->silence_id = g_timeout_add_once (SILENT_LOBBY_SECONDS * 1000, offer_help, self);

  hu_stage_actions_add (GTK_APPLICATION_WINDOW (self), self->director);
  hu_header_follow (self->header, self->director);
  hu_footer_follow (self->footer, self->director, G_ACTION_MAP (self));
  follow_setting (self, "stage-light", apply_theme);
  follow_setting (self, "stage-muted", on_muted_changed);

  g_signal_connect_swapped (self->director, "changed", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (self->director, "cue", G_CALLBACK (on_cue), self);
  g_signal_connect_object (room, "closed", G_CALLBACK (gtk_window_destroy), self,
                           G_CONNECT_SWAPPED);
  apply_theme (self);
  on_changed (self);

  if (!g_settings_get_boolean (settings, "stage-muted"))
    hu_sounds_prepare ();
  return self;
}

void
hu_stage_window_present (HuStageWindow *self, GdkMonitor *monitor)
{
  if (monitor != NULL)
    gtk_window_fullscreen_on_monitor (GTK_WINDOW (self), monitor);
  gtk_window_present (GTK_WINDOW (self));
}
