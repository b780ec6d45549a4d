/* Joins that wait for the teacher's approval. A request lasts as long as its connection. */

#include "base/name.h"
#include "room/room-private.h"

typedef struct
{
  guint id;
  HuClient *client;
  char *token; /* (owned) */
  char *name;  /* (owned) */
  char *key;   /* (owned): of the name */
  gboolean reclaim;
  guint seat; /* the one to reclaim */
} Request;

static void
free_request (Request *request)
{
  g_free (request->token);
  g_free (request->name);
  g_free (request->key);
  g_free (request);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Request, free_request)

static Request *
get_request (HuRoom *self, guint position)
{
  g_assert (position < self->requests->len);
  return self->requests->pdata[position];
}

static Request *
take_request (HuRoom *self, guint position)
{
  Request *request = g_ptr_array_steal_index (self->requests, position);

  request->client->room = NULL;
  hu_room_publish (self, HU_CHANGED_ROSTER);
  return request;
}

/* An approval is for a name, so only one phone at a time may be asking for it. The first keeps its
 * turn unless it has gone silent. Returns whether @newer may ask. */
static gboolean
make_way (HuRoom *self, const Request *newer)
{
  for (guint i = self->requests->len; i > 0; i--)
    {
      const Request *other = get_request (self, i - 1);
      gboolean same_token = g_str_equal (other->token, newer->token);
      g_autoptr (Request) older = NULL;

      if (!same_token && !g_str_equal (other->key, newer->key))
        continue;
      if (!same_token && !other->client->silent)
        return FALSE;

      older = take_request (self, i - 1);
      hu_client_refuse (older->client, 0, same_token ? HU_REFUSAL_REPLACED : HU_REFUSAL_NAME_TAKEN,
                        NULL);
    }
  return TRUE;
}

void
hu_room_add_request (HuRoom *self, HuClient *client, const HuJoin *join)
{
  g_autoptr (Request) request = g_new0 (Request, 1);

  request->id = ++self->last_request_id;
  request->client = client;
  request->token = g_strdup (join->token);
  request->name = hu_name_clean (join->name);
  request->key = hu_name_to_key (request->name);
  request->reclaim = hu_game_find_name (self->game, request->name, &request->seat);

  if (!make_way (self, request))
    {
      hu_client_refuse (client, 0, HU_REFUSAL_NAME_TAKEN, NULL);
      return;
    }

  if (self->requests->len >= HU_MAX_APPROVAL_REQUESTS)
    {
      hu_client_refuse (client, 0, HU_REFUSAL_ROOM_FULL,
                        G_STRINGIFY (HU_MAX_APPROVAL_REQUESTS) " waiting for approval");
      return;
    }

  if (client->room != NULL)
    hu_room_part (client->room, client);
  client->room = self;
  g_ptr_array_add (self->requests, g_steal_pointer (&request));
  hu_client_refuse (client, self->ticket, HU_REFUSAL_AWAITING_APPROVAL, NULL);
  hu_room_publish (self, HU_CHANGED_ROSTER);
}

void
hu_room_withdraw_request (HuRoom *self, HuClient *client)
{
  guint position = 0;

  while (get_request (self, position)->client != client)
    position++;
  free_request (take_request (self, position));
}

/* The seat's owner is back, and a late approval must not throw them out. */
void
hu_room_refuse_reclaims (HuRoom *self, guint seat)
{
  for (guint i = self->requests->len; i > 0; i--)
    if (get_request (self, i - 1)->reclaim && get_request (self, i - 1)->seat == seat)
      hu_room_answer_request (self, get_request (self, i - 1)->id, FALSE);
}

void
hu_room_drop_requests (HuRoom *self)
{
  while (self->requests->len > 0)
    {
      g_autoptr (Request) request = take_request (self, 0);

      hu_outbox_drop_connection (request->client->outbox, HU_DROP_ROOM_CLOSED);
    }
}

guint
hu_room_get_n_requests (HuRoom *self)
{
  return self->requests->len;
}

HuRequest
hu_room_get_request (HuRoom *self, guint position)
{
  const Request *request = get_request (self, position);

  return (HuRequest){ request->id, request->name, request->reclaim,
                      request->reclaim && hu_game_is_online (self->game, request->seat) };
}

void
hu_room_answer_request (HuRoom *self, guint id, gboolean approve)
{
  g_autoptr (Request) request = NULL;

  for (guint i = 0; request == NULL && i < self->requests->len; i++)
    if (get_request (self, i)->id == id)
      request = take_request (self, i);

  if (request == NULL)
    return;

  if (approve)
    hu_room_join (self, request->client,
                  &(HuJoin){ request->token, request->name, request->reclaim, .approved = TRUE });
  else
    hu_client_refuse (request->client, 0,
                      request->reclaim ? HU_REFUSAL_NAME_TAKEN : HU_REFUSAL_REMOVED, NULL);
}
