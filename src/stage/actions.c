#include "stage/actions.h"

#include <glib/gi18n.h>

#include "stage/scenes/scenes.h"
#include "widgets/confirm.h"

#define ADDED_SECONDS 15

/* A press confirms a warning once it cannot be half of a double press, and while it is recalled. */
#define CONFIRMS_FROM (800 * G_TIME_SPAN_MILLISECOND)
#define CONFIRMS_UNTIL (10 * G_TIME_SPAN_SECOND)

/* What the actions are given. It lasts as long as the window. */
typedef struct
{
  GtkWindow *window;
  HuDirector *director;
  HuCommandType awaiting_consent;
  gint64 warned_at; /* 0 while no warning stands */
} Stage;

static gboolean
send_plain (Stage *stage, HuCommandType type)
{
  return hu_director_send (stage->director, &(HuCommand){ type });
}

static void
on_consent (const char *id, gpointer data)
{
  Stage *stage = data;

  if (g_str_equal (id, "agree"))
    send_plain (stage, stage->awaiting_consent);
  hu_director_set_asking (stage->director, FALSE);
}

static void
ask_first (Stage *stage,
           HuCommandType type,
           const char *heading,
           const char *body,
           const char *verb)
{
  const HuChoice choices[] = {
    { "back", _ ("_Go Back"), ADW_RESPONSE_DEFAULT },
    { "agree", verb, ADW_RESPONSE_DESTRUCTIVE },
  };

  stage->awaiting_consent = type;
  hu_director_set_asking (stage->director, TRUE);
  hu_confirm (stage->window, heading, body, choices, G_N_ELEMENTS (choices), on_consent, stage);
}

static const char *
find_warning (HuDirector *director)
{
  const HuHostView *view = hu_director_get_view (director);

  if (view->phase == HU_PHASE_LOBBY &&
      hu_room_get_counts (hu_director_get_room (director)).players == 0)
    return _ ("Nobody has joined yet. Press again to start anyway.");
  return hu_result_is_unseen (view) ? _ ("R reveals the answers. Press again to skip them.") : NULL;
}

/* Whoever holds a clicker presses it without looking. That must not take the code away from a class
 * that is still scanning it, nor throw away all that the class has typed. */
static gboolean
holds_back (Stage *stage)
{
  HuDirector *director = stage->director;
  const char *warning = find_warning (director);
  gint64 now = g_get_monotonic_time ();
  gboolean only_continues =
    hu_director_can_continue (director) && !hu_director_has_panel (director);

  if (warning == NULL || only_continues)
    return FALSE;
  if (stage->warned_at != 0 && now - stage->warned_at < CONFIRMS_UNTIL)
    return now - stage->warned_at < CONFIRMS_FROM;

  stage->warned_at = now;
  hu_director_notify (director, warning);
  return TRUE;
}

static void
withdraw_warning (Stage *stage)
{
  if (stage->warned_at != 0)
    hu_director_notify (stage->director, "");
  stage->warned_at = 0;
}

static void
on_next (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Stage *stage = data;

  if (holds_back (stage))
    return;

  withdraw_warning (stage);
  hu_director_next (stage->director);
}

static void
on_reveal_entries (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  withdraw_warning (data);
  send_plain (data, HU_COMMAND_UNCOVER);
}

static void
on_strike (GSimpleAction *action, GVariant *entry, gpointer data)
{
  hu_director_send (((Stage *) data)->director,
                    &(HuCommand){ HU_COMMAND_STRIKE, .name = g_variant_get_string (entry, NULL) });
}

static void
on_pause (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  hu_director_toggle_pause (((Stage *) data)->director);
}

static void
on_add_time (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  HuDirector *director = ((Stage *) data)->director;

  if (hu_director_send (director, &(HuCommand){ HU_COMMAND_ADD_TIME, .seconds = ADDED_SECONDS }))
    hu_director_notify (director, _ ("15 seconds added"));
}

static void
on_end (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  ask_first (data, HU_COMMAND_END, _ ("End the Game Now?"),
             _ ("The answers so far count, and the podium is shown."), _ ("_End Game"));
}

static void
on_cancel (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  ask_first (data, HU_COMMAND_CANCEL, _ ("Cancel the Game?"),
             _ ("There will be no podium, and the game cannot be resumed."), _ ("_Cancel Game"));
}

static void
on_remove_recent (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  ask_first (data, HU_COMMAND_REMOVE_RECENT, _ ("Remove Everyone Who Joined in the Last Minute?"),
             _ ("After that, new players wait for you to let them in."), _ ("_Remove"));
}

static void
on_remove_player (GSimpleAction *action, GVariant *seat, gpointer data)
{
  hu_director_send (((Stage *) data)->director,
                    &(HuCommand){ HU_COMMAND_REMOVE, .seat = g_variant_get_uint32 (seat) });
}

static void
on_lock (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  gboolean locked = hu_director_get_view (((Stage *) data)->director)->locked;

  send_plain (data, locked ? HU_COMMAND_UNLOCK : HU_COMMAND_LOCK);
}

static void
on_hide_names (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  gboolean hidden = hu_director_get_view (((Stage *) data)->director)->names_hidden;

  send_plain (data, hidden ? HU_COMMAND_SHOW_NAMES : HU_COMMAND_HIDE_NAMES);
}

static void
on_join_code (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  HuDirector *director = ((Stage *) data)->director;

  hu_director_toggle_panel (director, hu_join_code_scene_new (hu_director_get_host (director),
                                                              hu_director_get_room (director)));
}

static void
on_cant_join (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  HuDirector *director = ((Stage *) data)->director;

  hu_director_toggle_panel (director, hu_cant_join_scene_new (hu_director_get_host (director),
                                                              hu_director_get_room (director)));
}

static void
on_players (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  HuDirector *director = ((Stage *) data)->director;

  hu_director_toggle_panel (director, hu_players_scene_new (hu_director_get_room (director)));
}

static void
on_edit_player (GSimpleAction *action, GVariant *seat, gpointer data)
{
  HuDirector *director = ((Stage *) data)->director;

  hu_director_push_panel (
    director, hu_player_scene_new (hu_director_get_room (director), g_variant_get_uint32 (seat)));
}

static void
on_help (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  hu_director_toggle_panel (((Stage *) data)->director, hu_help_scene_new ());
}

static void
on_back (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  hu_director_pop_panel (((Stage *) data)->director);
}

static void
update_enabled (GtkApplicationWindow *window, HuDirector *director)
{
  const HuHostView *view = hu_director_get_view (director);
  gboolean over = hu_phase_is_over (view->phase);
  gboolean playing = hu_phase_is_playing (view->phase);

  hu_stage_actions_enable (window, "next", !over);
  hu_stage_actions_enable (window, "pause", playing);
  hu_stage_actions_enable (window, "add-time",
                           view->question != NULL && view->duration_ms != HU_UNTIMED);
  hu_stage_actions_enable (window, "reveal-entries", view->covered);
  hu_stage_actions_enable (window, "end", playing);
  hu_stage_actions_enable (window, "cancel", !over);
  hu_stage_actions_enable (window, "hide-names", !view->options.aliases);
  hu_stage_actions_enable (window, "back", hu_director_has_panel (director));
}

void
hu_stage_actions_add (GtkApplicationWindow *window, HuDirector *director)
{
  static const GActionEntry entries[] = {
    { "next", on_next },
    { "pause", on_pause },
    { "add-time", on_add_time },
    { "reveal-entries", on_reveal_entries },
    { "strike", on_strike, "s" },
    { "end", on_end },
    { "cancel", on_cancel },
    { "remove-recent", on_remove_recent },
    { "remove-player", on_remove_player, "u" },
    { "lock", on_lock },
    { "hide-names", on_hide_names },
    { "join-code", on_join_code },
    { "cant-join", on_cant_join },
    { "players", on_players },
    { "edit-player", on_edit_player, "u" },
    { "help", on_help },
    { "back", on_back },
  };
  Stage *stage = g_new0 (Stage, 1);

  stage->window = GTK_WINDOW (window);
  stage->director = director;
  g_object_set_data_full (G_OBJECT (window), "hu-stage-actions", stage, g_free);
  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), stage);

  g_signal_connect_object (director, "changed", G_CALLBACK (update_enabled), window,
                           G_CONNECT_SWAPPED);
  update_enabled (window, director);
}

void
hu_stage_actions_enable (gpointer map, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (map, name)), enabled);
}
