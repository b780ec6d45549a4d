/* A room's life: opening, the teacher's commands, its timer, trouble with the disk, closing. */

#include <errno.h>
#include <glib/gi18n.h>
#include <sys/random.h>

#include "room/room-private.h"

G_DEFINE_FINAL_TYPE (HuRoom, hu_room, G_TYPE_OBJECT)

guint32
hu_room_get_random (void)
{
  guint32 value;

  if (getentropy (&value, sizeof value) != 0)
    g_error ("The system has no random source: %s", g_strerror (errno));
  return value;
}

HuRecord *
hu_room_new_record (HuQuiz *quiz, const HuGameOptions *options)
{
  return hu_record_new (quiz, options, hu_room_get_random ());
}

static void
finish_closing (HuRoom *self)
{
  self->closed = TRUE;
  g_source_destroy (self->timer);
  g_signal_handlers_disconnect_by_data (self->writer, self);
  g_clear_pointer (&self->shelf.lock, hu_game_lock_free);
  g_clear_pointer (&self->previous_lock, hu_game_lock_free);
  hu_room_drop_clients (self);
  g_signal_emit_by_name (self, "closed");
}

static gboolean
on_timer (gpointer data)
{
  g_autoptr (HuRoom) self = g_object_ref (data);

  if (hu_clock_now () >= self->close_at)
    hu_room_close (self);

  hu_game_advance (self->game, hu_clock_now ());
  hu_room_publish (self, 0);
  hu_room_release_notices (self);
  hu_room_set_timer (self);

  if (self->closing && hu_writer_is_saved (self->writer, self->ticket))
    finish_closing (self);
  return G_SOURCE_CONTINUE;
}

/* The pause itself cannot be saved, so the teacher and the phones hear of it out of turn. */
static void
announce_trouble (HuRoom *self)
{
  g_autoptr (HuHostView) shown = self->view;

  for (guint seat = 0; seat < self->clients->len; seat++)
    if (self->clients->pdata[seat] != NULL)
      hu_outbox_announce_hold (((HuClient *) self->clients->pdata[seat])->outbox);

  self->view = hu_host_view_new_paused (shown, HU_PAUSED_FOR_STORAGE, hu_clock_now ());
  g_signal_emit_by_name (self, "view-changed");
}

static void
on_writer_reported (HuRoom *room)
{
  g_autoptr (HuRoom) self = g_object_ref (room);
  const char *trouble = hu_writer_get_trouble (self->writer);

  /* What is given up was never acknowledged or shown. */
  if (trouble != NULL && self->closing && hu_writer_discard (self->writer, self->shelf.game_id))
    {
      finish_closing (self);
      return;
    }

  if (g_strcmp0 (trouble, self->trouble) != 0)
    {
      g_free (self->trouble);
      self->trouble = g_strdup (trouble);
      hu_game_set_storage_failing (self->game, trouble != NULL, hu_clock_now ());
      hu_room_publish (self, 0);
      if (trouble != NULL)
        announce_trouble (self);
    }

  hu_room_release_notices (self);
  hu_room_set_timer (self);
}

static gboolean
check_open (HuRoom *self, GError **error)
{
  if (self->closing)
    g_set_error_literal (error, HU_ROOM_ERROR, HU_ROOM_ERROR_CLOSED, _ ("The room is closed"));
  return !self->closing;
}

/* Nothing can be shown meanwhile, so pressing on would skip questions unseen. */
static gboolean
check_saving (HuRoom *self, GError **error)
{
  if (self->trouble != NULL)
    g_set_error (error, HU_ROOM_ERROR, HU_ROOM_ERROR_NOT_SAVING,
                 _ ("The game waits until it can be saved. %s"), self->trouble);
  return self->trouble == NULL;
}

static guint
to_step (HuPhase phase, guint round)
{
  return (HU_PHASE_CANCELLED + 1) * (hu_phase_has_question (phase) ? round : 0) + phase;
}

static guint
get_step (HuRoom *self)
{
  return to_step (hu_game_get_phase (self->game), hu_game_get_record (self->game)->rounds->len - 1);
}

/* The phase on show has ended by itself, and a skip would hit one that nobody has seen yet. */
static gboolean
is_skip_overtaken (HuRoom *self)
{
  return get_step (self) != to_step (self->view->phase, self->view->round) &&
         get_step (self) != self->commanded_step;
}

gboolean
hu_room_command (HuRoom *self, const HuCommand *command, GError **error)
{
  gboolean only_pauses = command->type == HU_COMMAND_PAUSE || command->type == HU_COMMAND_CONTINUE;
  guint step = get_step (self);
  gboolean done;

  if (!check_open (self, error) || (!only_pauses && !check_saving (self, error)))
    return FALSE;
  if (command->type == HU_COMMAND_NEXT && is_skip_overtaken (self))
    return TRUE;

  done = hu_game_command (self->game, command, hu_clock_now (), error);
  if (get_step (self) != step)
    self->commanded_step = get_step (self);

  hu_room_save (self);
  hu_room_unseat_removed (self);
  hu_room_publish (self, 0);
  return done;
}

/* In one commit with its seats, or a crash would leave a lobby that has forgotten the class. */
static gboolean
shelve_next_game (HuRoom *self, HuGame *game, GError **error)
{
  g_autoptr (GArray) facts = hu_facts_new ();
  HuShelf shelf = { .port = self->shelf.port };

  hu_game_take_facts (game, facts);
  shelf.game_id = hu_store_add_game (self->store, hu_game_get_record (game), facts, self->pin,
                                     shelf.port, &shelf.lock, error);
  if (shelf.game_id == 0)
    return FALSE;

  g_clear_pointer (&self->previous_lock, hu_game_lock_free);
  self->previous_lock = self->shelf.lock;
  self->shelf = shelf;
  return TRUE;
}

gboolean
hu_room_play_another (HuRoom *self, HuQuiz *quiz, const HuGameOptions *options, GError **error)
{
  g_autoptr (HuGame) game = NULL;

  if (!check_open (self, error) || !check_saving (self, error))
    return FALSE;

  if (!hu_phase_is_over (hu_game_get_phase (self->game)))
    {
      g_set_error_literal (error, HU_COMMAND_ERROR, HU_COMMAND_ERROR_WRONG_PHASE,
                           _ ("End or cancel this game first"));
      return FALSE;
    }

  game = hu_game_new (hu_room_new_record (quiz, options), hu_clock_now ());
  hu_game_carry_seats (game, self->game, hu_clock_now ());
  if (self->shelf.lock != NULL && !shelve_next_game (self, game, error))
    return FALSE;

  hu_game_free (self->game);
  self->game = g_steal_pointer (&game);
  self->commanded_step = get_step (self);
  hu_room_publish (self, HU_CHANGED_ROSTER | HU_CHANGED_COUNTS);
  return TRUE;
}

void
hu_room_close (HuRoom *self)
{
  if (self->closing)
    return;

  /* This saves the time that is left. It fails, harmlessly, for a game that is not under way. */
  hu_room_command (self, &(HuCommand){ HU_COMMAND_PAUSE }, NULL);
  self->closing = TRUE;
  hu_room_set_timer (self);
}

gboolean
hu_room_is_closing (HuRoom *self)
{
  return self->closing;
}

gboolean
hu_room_is_closed (HuRoom *self)
{
  return self->closed;
}

const char *
hu_room_get_pin (HuRoom *self)
{
  return self->pin;
}

gint64
hu_room_get_game_id (HuRoom *self)
{
  return self->shelf.game_id;
}

HuHostView *
hu_room_get_view (HuRoom *self)
{
  return self->view;
}

HuCounts
hu_room_get_counts (HuRoom *self)
{
  return self->counts;
}

const char *
hu_room_get_trouble (HuRoom *self)
{
  return self->trouble;
}

static gboolean
dispatch_timer (GSource *source, GSourceFunc callback, gpointer data)
{
  return callback (data);
}

HuRoom *
hu_room_new (HuStore *store, HuWriter *writer, HuRecord *record, const char *pin, HuShelf shelf)
{
  static GSourceFuncs timer_funcs = { .dispatch = dispatch_timer };
  HuRoom *self = g_object_new (HU_TYPE_ROOM, NULL);

  self->store = g_object_ref (store);
  self->writer = g_object_ref (writer);
  self->shelf = shelf;
  g_strlcpy (self->pin, pin, sizeof self->pin);
  self->game = hu_game_new (record, hu_clock_now ());
  self->view = hu_host_view_new (self->game, hu_clock_now ());
  self->counts = hu_game_get_counts (self->game);
  self->n_seats = record->seats->len;

  self->timer = g_source_new (&timer_funcs, sizeof (GSource));
  g_source_set_callback (self->timer, on_timer, self, NULL);
  g_source_attach (self->timer, NULL);

  if (shelf.lock != NULL)
    g_signal_connect_object (writer, "reported", G_CALLBACK (on_writer_reported), self,
                             G_CONNECT_SWAPPED);
  hu_room_publish (self, HU_CHANGED_PLAYER_VIEWS);
  return self;
}

static void
hu_room_finalize (GObject *object)
{
  HuRoom *self = HU_ROOM (object);

  g_source_destroy (self->timer);
  g_source_unref (self->timer);
  hu_room_clear_notices (self);
  hu_host_view_unref (self->view);
  g_ref_string_release (self->shared_view);
  g_ptr_array_unref (self->clients);
  g_ptr_array_unref (self->requests);
  g_array_unref (self->facts);
  hu_game_free (self->game);
  g_clear_pointer (&self->shelf.lock, hu_game_lock_free);
  g_clear_pointer (&self->previous_lock, hu_game_lock_free);
  g_object_unref (self->writer);
  g_object_unref (self->store);
  g_free (self->trouble);

  G_OBJECT_CLASS (hu_room_parent_class)->finalize (object);
}

static void
hu_room_class_init (HuRoomClass *klass)
{
  const char *const signals[] = { "view-changed", "roster-changed", "counts-changed", "closed" };

  G_OBJECT_CLASS (klass)->finalize = hu_room_finalize;

  for (guint i = 0; i < G_N_ELEMENTS (signals); i++)
    g_signal_new (signals[i], HU_TYPE_ROOM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
hu_room_init (HuRoom *self)
{
  self->facts = hu_facts_new ();
  self->clients = g_ptr_array_new ();
  self->requests = g_ptr_array_new ();
  self->close_at = HU_NEVER;
}
