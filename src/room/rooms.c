#include <glib/gi18n.h>

#include "game/player-view.h"
#include "room/interrupted.h"
#include "room/pin-guard.h"
#include "room/room-private.h"
#include "store/media.h"

/* No PIN starts with 0, which people and spreadsheets drop. */
#define FIRST_PIN 100000
#define N_PINS 900000

struct _HuRooms
{
  GObject parent_instance;

  HuStore *store;     /* (owned) */
  HuWriter *writer;   /* (owned) (nullable): from the first room on */
  HuCourier *courier; /* (owned) (nullable): likewise */
  GPtrArray *rooms;   /* (owned) (element-type HuRoom) */
  HuPinGuard *guard;  /* (owned) */
};

G_DEFINE_FINAL_TYPE (HuRooms, hu_rooms, G_TYPE_OBJECT)
G_DEFINE_QUARK (hu - room - error - quark, hu_room_error)

static HuRoom *
find_room (HuRooms *self, const char *pin)
{
  for (guint i = self->rooms->len; i > 0; i--)
    if (g_str_equal (hu_room_get_pin (self->rooms->pdata[i - 1]), pin))
      return self->rooms->pdata[i - 1];
  return NULL;
}

static char *
new_pin (HuRooms *self)
{
  for (;;)
    {
      g_autofree char *pin = g_strdup_printf ("%u", FIRST_PIN + hu_room_get_random () % N_PINS);

      if (find_room (self, pin) == NULL)
        return g_steal_pointer (&pin);
    }
}

gboolean
hu_rooms_is_stage_busy (HuRooms *self)
{
  for (guint i = 0; i < self->rooms->len; i++)
    {
      HuRoom *room = self->rooms->pdata[i];

      if (!room->closing && !hu_phase_is_over (hu_game_get_phase (room->game)))
        return TRUE;
    }
  return FALSE;
}

static gboolean
prepare_for_room (HuRooms *self, GError **error)
{
  if (hu_rooms_is_stage_busy (self))
    {
      g_set_error (error, HU_ROOM_ERROR, HU_ROOM_ERROR_STAGE_BUSY,
                   _ ("Another game is on the stage (%s)"), "stage_busy");
      return FALSE;
    }

  if (self->writer == NULL)
    self->writer = hu_writer_new (self->store, error);
  if (self->writer != NULL && self->courier == NULL)
    self->courier = hu_courier_new (self->writer);
  return self->writer != NULL;
}

static void
on_room_closed (HuRooms *self, HuRoom *room)
{
  g_ptr_array_remove (self->rooms, room);
  if (hu_rooms_is_empty (self))
    g_signal_emit_by_name (self, "emptied");
}

static HuRoom *
add_room (HuRooms *self, HuRecord *record, const char *pin, HuShelf shelf)
{
  HuRoom *room = hu_room_new (self->store, self->writer, record, pin, shelf);

  g_signal_connect_object (room, "closed", G_CALLBACK (on_room_closed), self, G_CONNECT_SWAPPED);
  g_ptr_array_add (self->rooms, g_object_ref (room));
  return room;
}

HuRoom *
hu_rooms_open (HuRooms *self,
               HuQuiz *quiz,
               const HuGameOptions *options,
               guint16 port,
               GError **error)
{
  g_autoptr (HuRecord) record = hu_room_new_record (quiz, options);
  g_autofree char *pin = new_pin (self);
  HuShelf shelf = { .port = port };

  if (prepare_for_room (self, error))
    shelf.game_id = hu_store_add_game (self->store, record, NULL, pin, port, &shelf.lock, error);
  return shelf.game_id != 0 ? add_room (self, g_steal_pointer (&record), pin, shelf) : NULL;
}

HuRoom *
hu_rooms_open_trial (HuRooms *self, HuQuiz *quiz, const HuGameOptions *options, GError **error)
{
  g_autofree char *pin = new_pin (self);

  if (!prepare_for_room (self, error))
    return NULL;
  return add_room (self, hu_room_new_record (quiz, options), pin, (HuShelf){ 0 });
}

HuRoom *
hu_rooms_resume (HuRooms *self, const HuGameInfo *game, guint16 port, GError **error)
{
  g_autoptr (HuGameLock) lock = NULL;
  g_autoptr (HuRecord) record = NULL;

  if (prepare_for_room (self, error))
    record = hu_interrupted_take (self->store, game->id, &lock, error);
  if (record == NULL || !hu_store_load_media (self->store, record->quiz, error) ||
      (port != game->port && !hu_store_set_game_port (self->store, game->id, port, error)))
    return NULL;

  return add_room (self, g_steal_pointer (&record), game->pin,
                   (HuShelf){ game->id, g_steal_pointer (&lock), port });
}

HuRefusal
hu_rooms_look_up (HuRooms *self,
                  const char *pin,
                  const char *address,
                  const char *token,
                  HuRoom **room)
{
  HuRoom *found = find_room (self, pin);
  gboolean has_seat = found != NULL && token != NULL && hu_game_has_token (found->game, token);

  /* Past the limit the right PIN is refused too, or guessing could simply go on. */
  if (!has_seat && !hu_pin_guard_allows (self->guard, address, hu_clock_now ()))
    return HU_REFUSAL_RATE_LIMITED;

  if (found == NULL)
    {
      hu_pin_guard_count_wrong (self->guard, address, hu_clock_now ());
      return HU_REFUSAL_NO_ROOM;
    }

  *room = found;
  return HU_ACCEPTED;
}

GBytes *
hu_rooms_find_picture (HuRooms *self, const char *id)
{
  GBytes *picture = NULL;

  for (guint i = 0; picture == NULL && i < self->rooms->len; i++)
    picture = hu_player_view_find_picture (((HuRoom *) self->rooms->pdata[i])->game, id);
  return picture;
}

gboolean
hu_rooms_is_empty (HuRooms *self)
{
  return self->rooms->len == 0;
}

HuCourier *
hu_rooms_get_courier (HuRooms *self)
{
  g_assert (self->courier != NULL);
  return self->courier;
}

HuRooms *
hu_rooms_new (HuStore *store)
{
  HuRooms *self = g_object_new (HU_TYPE_ROOMS, NULL);

  self->store = g_object_ref (store);
  return self;
}

static void
hu_rooms_finalize (GObject *object)
{
  HuRooms *self = HU_ROOMS (object);

  g_ptr_array_unref (self->rooms);
  hu_pin_guard_free (self->guard);
  g_clear_pointer (&self->courier, hu_courier_free);
  g_clear_object (&self->writer);
  g_object_unref (self->store);

  G_OBJECT_CLASS (hu_rooms_parent_class)->finalize (object);
}

static void
hu_rooms_class_init (HuRoomsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hu_rooms_finalize;

  g_signal_new ("emptied", HU_TYPE_ROOMS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
hu_rooms_init (HuRooms *self)
{
  self->rooms = g_ptr_array_new_with_free_func (g_object_unref);
  self->guard = hu_pin_guard_new ();
}
