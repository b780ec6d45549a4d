/* Which connection sits in which seat, and what it may do there. */

#include "base/name.h"
#include "room/room-private.h"

static HuClient *
get_client (HuRoom *self, guint seat)
{
  return seat < self->clients->len ? self->clients->pdata[seat] : NULL;
}

static void
unseat (HuRoom *self, HuClient *client)
{
  self->clients->pdata[client->seat] = NULL;
  client->seat = HU_NO_SEAT;
  client->room = NULL;
}

void
hu_room_part (HuRoom *self, HuClient *client)
{
  guint seat = client->seat;

  if (seat == HU_NO_SEAT)
    {
      hu_room_withdraw_request (self, client);
      return;
    }

  unseat (self, client);
  hu_game_set_online (self->game, seat, FALSE, hu_clock_now ());
  hu_room_publish (self, 0);
}

static void
take_seat (HuRoom *self, HuClient *client, guint seat)
{
  HuClient *holder = get_client (self, seat);

  if (holder == client)
    return;

  if (holder != NULL)
    {
      unseat (self, holder);
      hu_client_refuse (holder, self->ticket, HU_REFUSAL_REPLACED, NULL);
    }
  if (client->room != NULL)
    hu_room_part (client->room, client);

  if (seat >= self->clients->len)
    g_ptr_array_set_size (self->clients, (int) seat + 1);
  self->clients->pdata[seat] = client;
  client->room = self;
  client->seat = seat;
}

static void
reply_with_state (HuRoom *self, HuClient *client)
{
  if (!(hu_room_publish (self, 0) & HU_CHANGED_PLAYER_VIEWS))
    hu_room_post_state (self, client);
}

static void
refuse_join (HuRoom *self, HuClient *client, HuRefusal refusal)
{
  guint capacity = hu_game_get_record (self->game)->options.max_players;
  g_autofree char *limit =
    refusal == HU_REFUSAL_ROOM_FULL ? g_strdup_printf ("%u players", capacity) : NULL;

  hu_client_refuse (client, self->ticket, refusal, limit);
}

void
hu_room_join (HuRoom *self, HuClient *client, const HuJoin *join)
{
  HuRefusal refusal;
  guint seat;

  if (client->room != NULL && client->seat == HU_NO_SEAT)
    hu_room_part (client->room, client);

  refusal = hu_game_join (self->game, join, hu_clock_now (), &seat);
  hu_room_save (self);

  if (refusal == HU_ACCEPTED)
    {
      take_seat (self, client, seat);
      reply_with_state (self, client);
      hu_room_refuse_reclaims (self, seat);
      return;
    }

  if (refusal == HU_REFUSAL_AWAITING_APPROVAL)
    hu_room_add_request (self, client, join);
  else
    refuse_join (self, client, refusal);
  hu_room_publish (self, 0);
}

void
hu_room_answer (HuRoom *self, HuClient *client, guint question, guint round, JsonNode *value)
{
  HuRefusal refusal =
    hu_game_answer (self->game, client->seat, question, &round, value, hu_clock_now ());
  char ack[64];

  hu_room_save (self);
  if (refusal == HU_ACCEPTED)
    {
      g_snprintf (ack, sizeof ack, "{\"type\":\"ack\",\"question\":%u,\"round\":%u}", question,
                  round);
      hu_outbox_post (client->outbox, self->ticket, NULL, ack);
    }
  else
    hu_client_refuse (client, self->ticket, refusal, NULL);
  hu_room_publish (self, 0);
}

void
hu_room_leave (HuRoom *self, HuClient *client)
{
  hu_game_leave (self->game, client->seat, hu_clock_now ());
  reply_with_state (self, client);
  unseat (self, client);
}

void
hu_room_unseat_removed (HuRoom *self)
{
  for (guint seat = 0; seat < self->clients->len; seat++)
    {
      HuClient *client = get_client (self, seat);

      if (client != NULL &&
          hu_record_get_seat (hu_game_get_record (self->game), seat)->state == HU_SEAT_REMOVED)
        {
          unseat (self, client);
          hu_client_refuse (client, self->ticket, HU_REFUSAL_REMOVED, NULL);
        }
    }
}

void
hu_room_drop_clients (HuRoom *self)
{
  for (guint seat = 0; seat < self->clients->len; seat++)
    {
      HuClient *client = get_client (self, seat);

      if (client != NULL)
        {
          unseat (self, client);
          hu_outbox_drop_connection (client->outbox, HU_DROP_ROOM_CLOSED);
        }
    }
  hu_room_drop_requests (self);
}

guint
hu_room_get_n_seats (HuRoom *self)
{
  return self->n_seats;
}

gboolean
hu_room_get_player (HuRoom *self, guint seat, HuPlayer *player)
{
  if (seat >= hu_room_get_n_seats (self) ||
      !hu_record_is_ranked (hu_game_get_record (self->game), seat))
    return FALSE;

  player->name = hu_game_get_shown_name (self->game, seat);
  player->alias = hu_game_get_alias (self->game, seat);
  player->online = hu_game_is_online (self->game, seat);
  return TRUE;
}

gboolean
hu_room_find_player (HuRoom *self, const char *name, guint *seat)
{
  HuPlayer player;

  for (*seat = 0; hu_game_hides_names (self->game) && *seat < hu_room_get_n_seats (self); (*seat)++)
    if (hu_room_get_player (self, *seat, &player) && hu_name_equal (name, player.alias))
      return TRUE;
  return hu_game_find_name (self->game, name, seat);
}
