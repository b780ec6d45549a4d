#include "stage/controls.h"

#include <glib/gi18n.h>

#define GAME HU_CONTROLS_GAME
#define PLAYERS HU_CONTROLS_PLAYERS
#define STAGE HU_CONTROLS_STAGE

/* A presenter's clicker sends Page Down or Right, and B or a full stop to blank the screen. */
static const HuControl controls[] = {
  { "win.next",
    N_ ("Start, skip or go on"),
    GAME,
    { GDK_KEY_Page_Down, GDK_KEY_Right, GDK_KEY_Return, GDK_KEY_KP_Enter } },
  { "win.pause", N_ ("Pause or continue"), GAME, { GDK_KEY_space, GDK_KEY_b, GDK_KEY_period } },
  { "win.add-time", N_ ("Add 15 seconds"), GAME, { GDK_KEY_plus, GDK_KEY_equal, GDK_KEY_KP_Add } },
  { "win.replay-clip", N_ ("Replay the audio clip"), GAME, { GDK_KEY_s } },
  { "win.reveal-entries", N_ ("Reveal typed answers"), GAME, { GDK_KEY_r } },
  { "win.end", N_ ("End with the podium…"), GAME, { GDK_KEY_e } },
  { "win.cancel", N_ ("Cancel the game…"), GAME, { GDK_KEY_q } },
  { "win.play-another", N_ ("Play another quiz"), GAME, { GDK_KEY_a } },

  { "win.players", N_ ("Rename or remove players"), PLAYERS, { GDK_KEY_p } },
  { "win.hide-names", N_ ("Hide or show all names"), PLAYERS, { GDK_KEY_h } },
  { "win.lock", N_ ("Lock or unlock the room"), PLAYERS, { GDK_KEY_l } },
  { "win.remove-recent", N_ ("Remove the last minute’s arrivals…"), PLAYERS, { GDK_KEY_x } },
  { "win.approve", N_ ("Let a waiting player in"), PLAYERS, { GDK_KEY_y } },
  { "win.refuse", N_ ("Refuse a waiting player"), PLAYERS, { GDK_KEY_n } },
  { "win.reveal-request", N_ ("Show who is waiting"), PLAYERS, { GDK_KEY_w } },

  { "win.join-code", N_ ("Large join code"), STAGE, { GDK_KEY_j } },
  { "win.cant-join", N_ ("Can’t join?"), STAGE, { GDK_KEY_c } },
  { "win.stage-light", N_ ("Light or dark"), STAGE, { GDK_KEY_t } },
  { "win.stage-muted", N_ ("Sound off or on"), STAGE, { GDK_KEY_m } },
  { "win.full-screen", N_ ("Full screen"), STAGE, { GDK_KEY_F11 } },
  { "win.help", N_ ("These controls"), STAGE, { GDK_KEY_F1, GDK_KEY_question } },
  { "window.close", N_ ("Close the stage"), STAGE, { GDK_KEY_w }, GDK_CONTROL_MASK },
  { 0 },
};

const HuControl *
hu_control_list (void)
{
  return controls;
}

char *
hu_control_describe_key (const HuControl *control)
{
  return gtk_accelerator_get_label (control->keys[0], control->modifiers);
}

/* GDK's matching also finds a Latin letter's key under another script's layout. */
static const HuControl *
find_control (GdkEvent *event)
{
  for (const HuControl *control = controls; control->action != NULL; control++)
    for (guint i = 0; i < HU_MAX_CONTROL_KEYS && control->keys[i] != 0; i++)
      if (gdk_key_event_matches (event, control->keys[i], control->modifiers) != GDK_KEY_MATCH_NONE)
        return control;
  return NULL;
}

static gboolean
belongs_to_focus (GtkWidget *focus, guint keyval)
{
  gboolean presses_or_moves = keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter ||
                              keyval == GDK_KEY_space || keyval == GDK_KEY_Right;

  if (focus == NULL || HU_IS_SCENE (focus))
    return FALSE;
  return presses_or_moves || (GTK_IS_EDITABLE (focus) && gdk_keyval_to_unicode (keyval) != 0);
}

static gboolean
on_key_pressed (GtkEventController *controller,
                guint keyval,
                guint keycode,
                GdkModifierType state,
                HuSceneStack *stack)
{
  GtkWidget *window = gtk_event_controller_get_widget (controller);
  HuKeyPress press = hu_scene_stack_press_key (stack, keycode);
  const HuControl *control = find_control (gtk_event_controller_get_current_event (controller));
  const char *action;

  if (press == HU_KEY_CARRIED)
    return GDK_EVENT_STOP;

  if (keyval == GDK_KEY_Escape)
    action = "win.back";
  else if (control != NULL && !belongs_to_focus (gtk_root_get_focus (GTK_ROOT (window)), keyval))
    action = control->action;
  else
    return GDK_EVENT_PROPAGATE;

  /* Whoever holds the clicker must be able to get out of a panel, and skips nothing by it. */
  if (g_str_equal (action, "win.next") &&
      g_action_group_get_action_enabled (G_ACTION_GROUP (window), "back"))
    action = "win.back";

  if (press == HU_KEY_FRESH)
    gtk_widget_activate_action (window, action, NULL);
  return GDK_EVENT_STOP;
}

static void
on_key_released (HuSceneStack *stack, guint keyval, guint keycode)
{
  hu_scene_stack_release_key (stack, keycode);
}

void
hu_controls_attach (GtkWindow *window, HuSceneStack *stack)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (on_key_pressed), stack,
                           G_CONNECT_DEFAULT);
  g_signal_connect_object (keys, "key-released", G_CALLBACK (on_key_released), stack,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (window, "notify::is-active", G_CALLBACK (hu_scene_stack_forget_keys),
                           stack, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
}
