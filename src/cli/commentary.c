#include "cli/commentary.h"

#include <glib/gi18n.h>

#include "cli/voice.h"

struct _HuCommentary
{
  HuHost *host;
  HuRoom *room;
  HuPrinter *printer;
  const HuVoice *voice;
  GString *out; /* (owned) */

  /* What has been told so far. */
  gint64 game;
  char *url; /* (owned) */
  HuPhase phase;
  guint round;
  gboolean covered;
  HuPauseReasons paused;
  guint n_seats;
  guint last_request;
};

static void
flush (HuCommentary *self)
{
  if (self->out->len > 0)
    hu_printer_print (self->printer, self->out->str);
  g_string_truncate (self->out, 0);
}

/* Returns whether the address has changed. */
static gboolean
update_url (HuCommentary *self)
{
  g_autofree char *previous = g_steal_pointer (&self->url);

  self->url = hu_host_dup_join_url (self->host, self->room);
  if (self->url != NULL)
    return g_strcmp0 (previous, self->url) != 0;

  self->url = g_strdup_printf ("http://127.0.0.1:%u/%s", hu_host_get_port (self->host),
                               hu_room_get_pin (self->room));
  if (g_strcmp0 (previous, self->url) == 0)
    return FALSE;

  hu_printer_warn (self->printer, _ ("This computer is on no network, so phones cannot reach it"));
  return TRUE;
}

static HuOpening
get_opening (HuCommentary *self)
{
  return (HuOpening){ self->room, self->url, hu_host_get_port (self->host) };
}

static void
on_address_changed (HuCommentary *self)
{
  if (!hu_room_is_closed (self->room) && update_url (self))
    {
      HuOpening opening = get_opening (self);

      self->voice->moved (self->out, &opening);
      flush (self);
    }
}

static void
on_view_changed (HuCommentary *self)
{
  const HuHostView *view = hu_room_get_view (self->room);
  HuOpening opening = get_opening (self);
  gboolean new_game = self->game == 0 || (view->phase == HU_PHASE_LOBBY &&
                                          self->game != hu_room_get_game_id (self->room));

  if (new_game)
    {
      self->game = hu_room_get_game_id (self->room);
      self->voice->opened (self->out, &opening);
    }
  else if (view->phase != self->phase || view->round != self->round)
    self->voice->phase (self->out, view);
  else if (self->covered && !view->covered)
    self->voice->uncovered (self->out, view);

  if (view->paused != self->paused && !hu_room_is_closing (self->room))
    self->voice->pause (self->out, view);
  if ((view->paused & ~self->paused & HU_PAUSED_FOR_STORAGE) &&
      hu_room_get_trouble (self->room) != NULL)
    hu_printer_warn (self->printer, "%s", hu_room_get_trouble (self->room));

  self->phase = view->phase;
  self->round = view->round;
  self->covered = view->covered;
  self->paused = view->paused;
  flush (self);
}

static void
on_roster_changed (HuCommentary *self)
{
  HuPlayer player;

  for (; self->n_seats < hu_room_get_n_seats (self->room); self->n_seats++)
    if (hu_room_get_player (self->room, self->n_seats, &player))
      self->voice->joined (self->out, player.name, hu_room_get_counts (self->room).players);

  for (guint i = 0; i < hu_room_get_n_requests (self->room); i++)
    {
      HuRequest request = hu_room_get_request (self->room, i);

      if (request.id > self->last_request)
        self->voice->request (self->out, &request);
      self->last_request = MAX (self->last_request, request.id);
    }
  flush (self);
}

void
hu_commentary_tell_command (HuCommentary *self, const char *name, const GError *failure)
{
  if (failure != NULL)
    hu_printer_warn (self->printer, "%s", failure->message);
  self->voice->command (self->out, name, failure != NULL ? failure->message : NULL);
  flush (self);
}

HuCommentary *
hu_commentary_new (HuHost *host, HuRoom *room, HuPrinter *printer, gboolean json)
{
  HuCommentary *self = g_new (HuCommentary, 1);

  *self = (HuCommentary){ host, room, printer, json ? &hu_voice_json : &hu_voice_plain,
                          g_string_new (NULL) };
  self->n_seats = hu_room_get_n_seats (room);
  update_url (self);
  on_view_changed (self);

  g_signal_connect_swapped (host, "address-changed", G_CALLBACK (on_address_changed), self);
  g_signal_connect_swapped (room, "view-changed", G_CALLBACK (on_view_changed), self);
  g_signal_connect_swapped (room, "roster-changed", G_CALLBACK (on_roster_changed), self);
  return self;
}

void
hu_commentary_free (HuCommentary *self)
{
  g_signal_handlers_disconnect_by_data (self->host, self);
  g_signal_handlers_disconnect_by_data (self->room, self);
  g_string_free (self->out, TRUE);
  g_free (self->url);
  g_free (self);
}
