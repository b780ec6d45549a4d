#include "server/connection.h"

#define PING_AFTER_MS 5000
#define OFFLINE_AFTER_MS 10000

struct _HuConnection
{
  HuWire *wire;  /* (owned) */
  char *address; /* (owned) */

  SoupWebsocketConnection *socket; /* (owned) (nullable) */
  HuClient *client;                /* (owned) (nullable) */
  guint64 bytes_sent;              /* handed to libsoup, in the wire's count */
  gsize longest_sent;              /* one message may be any size, such as a long game's review */

  gint64 in_room_at; /* when it was last seen in a room, or else when it connected */
  gint64 heard_at;
  gint64 pinged_at;
  guint64 bytes_heard;
  gboolean had_message; /* since the last check */
  gboolean silent;
};

static gboolean
is_open (const HuConnection *self)
{
  return !hu_wire_is_cut (self->wire) &&
         soup_websocket_connection_get_state (self->socket) == SOUP_WEBSOCKET_STATE_OPEN;
}

static void
close_with (HuConnection *self, SoupWebsocketCloseCode code)
{
  if (self->socket != NULL && is_open (self))
    soup_websocket_connection_close (self->socket, code, NULL);
  hu_wire_cut (self->wire);
}

static void
drop (gpointer data, HuDropReason reason)
{
  close_with (data, reason == HU_DROP_ROOM_CLOSED ? SOUP_WEBSOCKET_CLOSE_GOING_AWAY
                                                  : SOUP_WEBSOCKET_CLOSE_POLICY_VIOLATION);
}

/* libsoup queues without limit. A phone that is this far behind reconnects and gets one view. */
static void
send_text (gpointer data, const char *text)
{
  HuConnection *self = data;
  guint64 written = hu_wire_get_bytes_written (self->wire);
  gsize length = strlen (text);

  self->bytes_sent = MAX (self->bytes_sent, written);
  if (self->bytes_sent - written > HU_MAX_UNSENT_BYTES + self->longest_sent)
    hu_wire_cut (self->wire);

  if (is_open (self))
    {
      self->bytes_sent += length;
      self->longest_sent = MAX (self->longest_sent, length);
      soup_websocket_connection_send_text (self->socket, text);
    }
}

static void
refuse_oversized (HuConnection *self)
{
  hu_client_refuse_oversized (self->client);
  close_with (self, SOUP_WEBSOCKET_CLOSE_TOO_BIG);
}

static void
set_silent (HuConnection *self, gboolean silent)
{
  if (self->silent != silent)
    hu_client_set_silent (self->client, silent);
  self->silent = silent;
}

static void
on_message (HuConnection *self, SoupWebsocketDataType type, GBytes *message)
{
  gsize length;
  const char *text = g_bytes_get_data (message, &length);

  if (!is_open (self))
    return;

  hu_wire_refund_message (self->wire, length);
  self->had_message = TRUE;
  set_silent (self, FALSE);

  if (length > HU_MAX_MESSAGE_BYTES)
    refuse_oversized (self);
  else if (type == SOUP_WEBSOCKET_DATA_TEXT && length > 0)
    hu_client_receive (self->client, text, length);
  else
    hu_client_receive (self->client, "", 0);
}

static void
on_error (HuConnection *self, const GError *error)
{
  if (g_error_matches (error, SOUP_WEBSOCKET_ERROR, SOUP_WEBSOCKET_CLOSE_TOO_BIG) ||
      g_error_matches (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE))
    refuse_oversized (self);
}

void
hu_connection_upgrade (HuConnection *self, SoupServerMessage *message, HuRooms *rooms)
{
  static const HuTransport transport = { send_text, drop };
  g_autoptr (GUri) uri = g_uri_ref (soup_server_message_get_uri (message));

  /* What is stolen is libsoup's buffering wrapper, which leaves the wire open when it goes. */
  g_object_unref (soup_server_message_steal_connection (message));

  hu_wire_renew_budget (self->wire);
  self->client = hu_client_new (rooms, self->address, &transport, self);
  self->socket = soup_websocket_connection_new (G_IO_STREAM (self->wire), uri,
                                                SOUP_WEBSOCKET_CONNECTION_SERVER, NULL, NULL, NULL);
  soup_websocket_connection_set_max_incoming_payload_size (self->socket, HU_MAX_MESSAGE_BYTES + 1);
  g_signal_connect_swapped (self->socket, "message", G_CALLBACK (on_message), self);
  g_signal_connect_swapped (self->socket, "error", G_CALLBACK (on_error), self);
}

/* libsoup can ping only from a timer for each connection, and never looks for the answer. */
static void
check_silence (HuConnection *self, gint64 now)
{
  static const guint8 ping_frame[] = { 0x89, 0x00 };

  if (self->bytes_heard != hu_wire_get_bytes_read (self->wire))
    self->heard_at = now;
  self->bytes_heard = hu_wire_get_bytes_read (self->wire);

  set_silent (self, now - self->heard_at >= OFFLINE_AFTER_MS);
  if (now - self->heard_at >= HU_MAX_SILENT_SECONDS * HU_MS_PER_SECOND)
    drop (self, HU_DROP_OVER_LIMIT);
  else if (now - MAX (self->heard_at, self->pinged_at) >= PING_AFTER_MS && is_open (self))
    {
      hu_wire_interject (self->wire, ping_frame, sizeof ping_frame);
      self->pinged_at = now;
    }
}

void
hu_connection_check (HuConnection *self, gint64 now)
{
  if (hu_connection_is_in_room (self))
    self->in_room_at = now;
  if (self->had_message)
    hu_wire_renew_budget (self->wire);
  self->had_message = FALSE;

  if (now - self->in_room_at >= HU_MAX_UNJOINED_SECONDS * HU_MS_PER_SECOND)
    drop (self, HU_DROP_OVER_LIMIT);
  else if (self->socket != NULL)
    check_silence (self, now);
}

HuWire *
hu_connection_get_wire (const HuConnection *self)
{
  return self->wire;
}

const char *
hu_connection_get_address (const HuConnection *self)
{
  return self->address;
}

gboolean
hu_connection_is_in_room (const HuConnection *self)
{
  return self->client != NULL && hu_client_is_in_room (self->client);
}

HuConnection *
hu_connection_new (HuWire *wire, const char *address, gint64 now)
{
  HuConnection *self = g_new0 (HuConnection, 1);

  self->wire = g_object_ref (wire);
  self->address = g_strdup (address);
  self->in_room_at = self->heard_at = now;
  return self;
}

void
hu_connection_free (HuConnection *self)
{
  close_with (self, SOUP_WEBSOCKET_CLOSE_GOING_AWAY);
  g_clear_pointer (&self->client, hu_client_free);
  if (self->socket != NULL)
    g_signal_handlers_disconnect_by_data (self->socket, self);
  g_clear_object (&self->socket);
  g_object_unref (self->wire);
  g_free (self->address);
  g_free (self);
}
