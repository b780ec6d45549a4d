/* Saved before shown. A view is made the moment the game changes, but carries the ticket of the
 * facts behind it, and reaches nobody until the writer has committed them. */

#include "game/player-view.h"
#include "room/room-private.h"

#define LINGER_MS HU_MS_PER_HOUR

typedef struct
{
  HuTicket ticket;
  HuChanges changes;
  HuCounts counts;
  guint n_seats;
  HuHostView *view; /* (owned) (nullable) */
} Notice;

static void
free_notice (Notice *notice)
{
  g_clear_pointer (&notice->view, hu_host_view_unref);
  g_free (notice);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Notice, free_notice)

void
hu_room_save (HuRoom *self)
{
  hu_game_take_facts (self->game, self->facts);
  if (self->facts->len > 0 && self->shelf.lock != NULL)
    self->ticket = hu_writer_submit (self->writer, self->shelf.game_id, self->facts);
  g_array_set_size (self->facts, 0);
}

void
hu_room_post_state (HuRoom *self, HuClient *client)
{
  g_autoptr (GString) own = g_string_sized_new (256);

  hu_player_view_write_own (self->game, client->seat, hu_clock_now (), own);
  hu_outbox_post (client->outbox, self->ticket, self->shared_view, own->str);
}

static void
broadcast (HuRoom *self)
{
  g_autoptr (GString) shared = g_string_new (NULL);

  hu_player_view_write_shared (self->game, self->shelf.game_id, shared);
  g_clear_pointer (&self->shared_view, g_ref_string_release);
  self->shared_view = g_ref_string_new (shared->str);

  for (guint seat = 0; seat < self->clients->len; seat++)
    if (self->clients->pdata[seat] != NULL)
      hu_room_post_state (self, self->clients->pdata[seat]);
}

static void
add_notice (HuRoom *self, HuChanges changes)
{
  Notice *notice = g_queue_peek_tail (&self->notices);
  gboolean has_view = (changes & HU_CHANGED_HOST_VIEW) != 0;

  if (notice == NULL || notice->ticket != self->ticket || has_view)
    {
      notice = g_new0 (Notice, 1);
      notice->ticket = self->ticket;
      notice->view = has_view ? hu_host_view_new (self->game, hu_clock_now ()) : NULL;
      g_queue_push_tail (&self->notices, notice);
    }
  notice->changes |= changes;
  notice->counts = hu_game_get_counts (self->game);
  notice->n_seats = hu_game_get_record (self->game)->seats->len;
}

static gboolean
has_saved_notice (HuRoom *self)
{
  const Notice *notice = g_queue_peek_head (&self->notices);

  return notice != NULL && hu_writer_is_saved (self->writer, notice->ticket);
}

void
hu_room_set_timer (HuRoom *self)
{
  gint64 deadline =
    self->closing ? HU_NEVER : MIN (hu_game_get_deadline (self->game), self->close_at);

  /* Signals come from the timer, never from inside a call that their handlers might have made. */
  if (has_saved_notice (self) || (self->closing && hu_writer_is_saved (self->writer, self->ticket)))
    deadline = 0;

  if (!self->closed)
    g_source_set_ready_time (self->timer,
                             deadline == HU_NEVER ? -1 : deadline * G_TIME_SPAN_MILLISECOND);
}

HuChanges
hu_room_publish (HuRoom *self, HuChanges extra)
{
  HuChanges changes = hu_game_take_changes (self->game) | extra;

  hu_room_save (self);
  if (changes & HU_CHANGED_PLAYER_VIEWS)
    broadcast (self);
  if (changes & ~HU_CHANGED_PLAYER_VIEWS)
    add_notice (self, changes);

  if (!hu_phase_is_over (hu_game_get_phase (self->game)))
    self->close_at = HU_NEVER;
  else if (self->close_at == HU_NEVER)
    self->close_at = hu_clock_now () + LINGER_MS;

  hu_room_set_timer (self);
  return changes;
}

void
hu_room_release_notices (HuRoom *self)
{
  HuChanges changes = 0;

  while (has_saved_notice (self))
    {
      g_autoptr (Notice) notice = g_queue_pop_head (&self->notices);

      changes |= notice->changes;
      self->counts = notice->counts;
      self->n_seats = notice->n_seats;
      if (notice->view != NULL)
        {
          hu_host_view_unref (self->view);
          self->view = g_steal_pointer (&notice->view);
          g_signal_emit_by_name (self, "view-changed");
        }
    }

  if (changes & HU_CHANGED_ROSTER)
    g_signal_emit_by_name (self, "roster-changed");
  if (changes & HU_CHANGED_COUNTS)
    g_signal_emit_by_name (self, "counts-changed");
}

void
hu_room_clear_notices (HuRoom *self)
{
  g_queue_clear_full (&self->notices, (GDestroyNotify) free_notice);
}
