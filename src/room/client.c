/* From a player's message to a call on a room. */

#include "base/json-reader.h"
#include "base/json-writer.h"
#include "room/room-private.h"

#define TOKEN_LENGTH 32
/* Messages over the rate limit that get a refusal before the connection counts as a flood. */
#define TOLERATED_EXCESS 100

#define LIMIT(value, unit) G_STRINGIFY (value) " " unit

typedef struct
{
  const char *type;
  gboolean needs_seat;
  void (*handle) (HuClient *self, JsonObject *message);
} Handler;

static char *
write_refusal (HuRefusal refusal, const char *limit)
{
  GString *out = g_string_new (NULL);

  hu_json_begin_object (out, NULL);
  hu_json_add_string (out, "type", "error");
  hu_json_add_string (out, "code", hu_refusal_to_code (refusal));
  if (limit != NULL)
    hu_json_add_string (out, "limit", limit);
  hu_json_end_object (out);
  return g_string_free (out, FALSE);
}

static void
refuse_at_once (HuClient *self, HuRefusal refusal, const char *limit)
{
  g_autofree char *text = write_refusal (refusal, limit);

  hu_outbox_send_now (self->outbox, text);
}

void
hu_client_refuse (HuClient *self, HuTicket ticket, HuRefusal refusal, const char *limit)
{
  g_autofree char *text = write_refusal (refusal, limit);

  hu_outbox_post (self->outbox, ticket, NULL, text);
}

void
hu_client_refuse_oversized (HuClient *self)
{
  refuse_at_once (self, HU_REFUSAL_BAD_MESSAGE, LIMIT (HU_MAX_MESSAGE_BYTES, "bytes a message"));
}

/* Only this hash is kept, so neither the library nor a copy of it can be used to take a seat. */
static char *
hash_token (const char *token)
{
  g_autofree char *lower = token != NULL ? g_ascii_strdown (token, -1) : NULL;

  if (lower == NULL || strlen (lower) != TOKEN_LENGTH ||
      strspn (lower, "0123456789abcdef") != TOKEN_LENGTH)
    return NULL;
  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, lower, -1);
}

static void
handle_join (HuClient *self, JsonObject *message)
{
  const char *pin = hu_json_as_string (hu_json_find (message, "pin"));
  g_autofree char *token = hash_token (hu_json_as_string (hu_json_find (message, "token")));
  HuJoin join = { token, hu_json_as_string (hu_json_find (message, "name")) };
  HuRefusal refusal = HU_REFUSAL_BAD_MESSAGE;
  HuRoom *room = NULL;

  hu_json_as_boolean (hu_json_find (message, "reclaim"), &join.reclaim);
  if (pin != NULL && token != NULL)
    refusal = hu_rooms_look_up (self->rooms, pin, self->address, token, &room);

  if (refusal == HU_ACCEPTED)
    hu_room_join (room, self, &join);
  else if (refusal == HU_REFUSAL_RATE_LIMITED)
    refuse_at_once (self, refusal, LIMIT (HU_MAX_WRONG_PINS_PER_MINUTE, "wrong PINs a minute"));
  else
    hu_client_refuse (self, 0, refusal, NULL);
}

static void
handle_answer (HuClient *self, JsonObject *message)
{
  JsonNode *round_node = hu_json_find (message, "round");
  guint round = HU_LATEST_ROUND;
  guint question;

  if (hu_json_as_uint (hu_json_find (message, "question"), G_MAXINT, &question) &&
      (round_node == NULL || hu_json_as_uint (round_node, G_MAXINT, &round)))
    hu_room_answer (self->room, self, question, round, hu_json_find (message, "value"));
  else
    hu_client_refuse (self, 0, HU_REFUSAL_BAD_MESSAGE, NULL);
}

static void
handle_ready (HuClient *self, JsonObject *message)
{
  hu_room_post_state (self->room, self);
}

static void
handle_leave (HuClient *self, JsonObject *message)
{
  hu_room_leave (self->room, self);
}

static void
handle_ping (HuClient *self, JsonObject *message)
{
  hu_outbox_send_now (self->outbox, "{\"type\":\"pong\"}");
}

static const Handler *
find_handler (JsonNode *root)
{
  static const Handler handlers[] = {
    { "answer", TRUE, handle_answer }, { "ping", FALSE, handle_ping },
    { "join", FALSE, handle_join },    { "ready", TRUE, handle_ready },
    { "leave", TRUE, handle_leave },
  };
  const char *type = NULL;

  if (root != NULL && JSON_NODE_HOLDS_OBJECT (root))
    type = hu_json_as_string (hu_json_find (json_node_get_object (root), "type"));

  for (guint i = 0; i < G_N_ELEMENTS (handlers); i++)
    if (g_strcmp0 (type, handlers[i].type) == 0)
      return &handlers[i];
  return NULL;
}

static gboolean
is_within_rate (HuClient *self)
{
  gint64 now = hu_clock_now ();

  if (now - self->second_began_at >= HU_MS_PER_SECOND)
    {
      if (self->n_messages <= HU_MAX_MESSAGES_PER_SECOND)
        self->n_excess = 0;
      self->second_began_at = now;
      self->n_messages = 0;
    }

  if (++self->n_messages <= HU_MAX_MESSAGES_PER_SECOND)
    return TRUE;

  if (++self->n_excess > TOLERATED_EXCESS)
    hu_outbox_drop_connection (self->outbox, HU_DROP_OVER_LIMIT);
  else
    refuse_at_once (self, HU_REFUSAL_RATE_LIMITED,
                    LIMIT (HU_MAX_MESSAGES_PER_SECOND, "messages a second"));
  return FALSE;
}

void
hu_client_receive (HuClient *self, const char *text, gsize length)
{
  g_autoptr (JsonNode) root = NULL;
  g_autoptr (GError) error = NULL;
  const Handler *handler;

  if (!is_within_rate (self))
    return;

  root = hu_json_read (text, length, HU_MAX_MESSAGE_DEPTH, &error);
  handler = find_handler (root);

  if (g_error_matches (error, HU_JSON_ERROR, HU_JSON_ERROR_TOO_DEEP))
    {
      refuse_at_once (self, HU_REFUSAL_BAD_MESSAGE, LIMIT (HU_MAX_MESSAGE_DEPTH, "levels deep"));
      hu_outbox_drop_connection (self->outbox, HU_DROP_OVER_LIMIT);
    }
  else if (handler == NULL)
    hu_client_refuse (self, 0, HU_REFUSAL_BAD_MESSAGE, NULL);
  else if (handler->needs_seat && self->seat == HU_NO_SEAT)
    hu_client_refuse (self, 0, HU_REFUSAL_NOT_JOINED, NULL);
  else
    handler->handle (self, json_node_get_object (root));
}

void
hu_client_set_silent (HuClient *self, gboolean silent)
{
  self->silent = silent;
  if (self->seat == HU_NO_SEAT)
    return;

  hu_game_set_online (self->room->game, self->seat, !silent, hu_clock_now ());
  hu_room_publish (self->room, 0);
}

gboolean
hu_client_is_in_room (const HuClient *self)
{
  return self->room != NULL;
}

HuClient *
hu_client_new (HuRooms *rooms,
               const char *address,
               const HuTransport *transport,
               gpointer connection)
{
  HuClient *self = g_new0 (HuClient, 1);

  self->rooms = g_object_ref (rooms);
  self->address = g_strdup (address);
  self->outbox = hu_outbox_new (hu_rooms_get_courier (rooms), transport, connection);
  self->seat = HU_NO_SEAT;
  return self;
}

void
hu_client_free (HuClient *self)
{
  if (self->room != NULL)
    hu_room_part (self->room, self);

  hu_outbox_free (self->outbox);
  g_object_unref (self->rooms);
  g_free (self->address);
  g_free (self);
}
