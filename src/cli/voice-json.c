#include "base/json-writer.h"
#include "cli/voice.h"

static void
begin_event (GString *out, const char *name)
{
  g_string_append_c (out, '{');
  hu_json_add_string (out, "event", name);
}

static void
end_event (GString *out)
{
  g_string_append (out, "}\n");
}

static void
add_position (GString *out, const HuHostView *view)
{
  hu_json_add_string (out, "phase", hu_phase_to_string (view->phase));
  hu_json_add_boolean (out, "paused", view->paused != 0);
  if (view->question != NULL)
    hu_json_add_int (out, "question", view->round);
}

static void
opened (GString *out, const HuOpening *opening)
{
  begin_event (out, "open");
  hu_json_add_int (out, "game", hu_room_get_game_id (opening->room));
  hu_json_add_string (out, "pin", hu_room_get_pin (opening->room));
  hu_json_add_string (out, "url", opening->url);
  hu_json_add_int (out, "port", opening->port);
  add_position (out, hu_room_get_view (opening->room));
  end_event (out);
}

static void
moved (GString *out, const HuOpening *opening)
{
  begin_event (out, "address");
  hu_json_add_string (out, "url", opening->url);
  end_event (out);
}

static void
phase (GString *out, const HuHostView *view)
{
  begin_event (out, "phase");
  add_position (out, view);
  end_event (out);
}

static void
uncovered (GString *out, const HuHostView *view)
{
  begin_event (out, "revealed");
  hu_json_begin_array (out, "entries");
  for (guint i = 0; i < view->tally->len; i++)
    if (hu_tally_get (view->tally, i)->typed)
      hu_json_add_string (out, NULL, hu_tally_get (view->tally, i)->label);
  hu_json_end_array (out);
  end_event (out);
}

static void
pause_changed (GString *out, const HuHostView *view)
{
  begin_event (out, view->paused ? "paused" : "continued");
  if (view->paused & HU_PAUSED_FOR_STORAGE)
    hu_json_add_string (out, "reason", "storage");
  else if (view->paused)
    hu_json_add_string (out, "reason", view->paused & HU_PAUSED_BY_TEACHER ? "teacher" : "phones");
  end_event (out);
}

static void
joined (GString *out, const char *name, guint n_players)
{
  begin_event (out, "join");
  hu_json_add_string (out, "name", name);
  end_event (out);
}

static void
request (GString *out, const HuRequest *waiting)
{
  begin_event (out, "request");
  hu_json_add_string (out, "name", waiting->name);
  hu_json_add_boolean (out, "reclaim", waiting->reclaim);
  end_event (out);
}

static void
command (GString *out, const char *name, const char *failure)
{
  begin_event (out, "command");
  hu_json_add_string (out, "command", name);
  hu_json_add_boolean (out, "ok", failure == NULL);
  if (failure != NULL)
    hu_json_add_string (out, "message", failure);
  end_event (out);
}

const HuVoice hu_voice_json = { opened,        moved,  phase,   uncovered,
                                pause_changed, joined, request, command };
