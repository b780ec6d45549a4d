#include "server/server.h"

#include "base/json-writer.h"
#include "game/player-view.h"
#include "server/connections.h"
#include "server/listener.h"
#include "server/pages.h"

#define ROOMS_PATH "/api/rooms/"
#define PNG_FIRST_BYTE 0x89
#define STATUS_TOO_MANY_REQUESTS 429

struct _HuServer
{
  HuRooms *rooms; /* (owned) */
  const HuPublicUrl *public_url;
  HuContactFunc contacted;
  gpointer data;

  HuConnections *connections; /* (owned) */
  HuListener *listener;       /* (owned) */
  HuPages *pages;             /* (owned) */
  SoupServer *soup;           /* (owned): it has no listener, which also turns keep-alive off */
};

static HuConnection *
find_connection (HuServer *self, SoupServerMessage *message)
{
  return hu_connections_find (self->connections, soup_server_message_get_remote_address (message));
}

static void
on_handshake_written (HuServer *self, SoupServerMessage *message)
{
  HuConnection *connection = find_connection (self, message);

  if (connection != NULL &&
      soup_server_message_get_status (message) == SOUP_STATUS_SWITCHING_PROTOCOLS)
    hu_connection_upgrade (connection, message, self->rooms);
}

/* No extension is offered: compression costs 100 KB a phone, and lets a small frame grow huge. */
static void
serve_websocket (HuServer *self, SoupServerMessage *message)
{
  if (soup_websocket_server_process_handshake (message, NULL, NULL, NULL, NULL))
    g_signal_connect_swapped (message, "wrote-informational", G_CALLBACK (on_handshake_written),
                              self);
}

static void
serve_room (HuServer *self, SoupServerMessage *message, HuConnection *connection, const char *pin)
{
  HuRoom *room = NULL;
  HuRefusal refusal =
    hu_rooms_look_up (self->rooms, pin, hu_connection_get_address (connection), NULL, &room);
  g_autoptr (GString) body = g_string_new (NULL);

  hu_json_begin_object (body, NULL);
  if (refusal == HU_ACCEPTED)
    {
      hu_json_add_string (body, "title", hu_room_get_view (room)->quiz->title);
      hu_json_add_string (body, "mode", "live");
      hu_json_add_string (body, "status", hu_phase_to_status (hu_room_get_view (room)->phase));
      soup_server_message_set_status (message, SOUP_STATUS_OK, NULL);
    }
  else
    {
      hu_json_add_string (body, "code", hu_refusal_to_code (refusal));
      if (refusal == HU_REFUSAL_NO_ROOM)
        soup_server_message_set_status (message, SOUP_STATUS_NOT_FOUND, NULL);
      else
        soup_server_message_set_status (message, STATUS_TOO_MANY_REQUESTS, "Too Many Requests");
    }
  hu_json_end_object (body);

  soup_message_headers_replace (soup_server_message_get_response_headers (message), "Cache-Control",
                                "no-store");
  soup_server_message_set_response (message, "application/json", SOUP_MEMORY_COPY, body->str,
                                    body->len);
}

static void
serve_picture (HuServer *self, SoupServerMessage *message, const char *id)
{
  SoupMessageHeaders *response = soup_server_message_get_response_headers (message);
  GBytes *picture = hu_rooms_find_picture (self->rooms, id);
  gboolean is_png;

  soup_server_message_set_status (message, picture != NULL ? SOUP_STATUS_OK : SOUP_STATUS_NOT_FOUND,
                                  NULL);
  soup_message_headers_replace (response, "Cache-Control",
                                picture != NULL ? "private, max-age=86400" : "no-store");
  if (picture == NULL)
    return;

  is_png = *(const guchar *) g_bytes_get_data (picture, NULL) == PNG_FIRST_BYTE;
  soup_message_headers_replace (response, "Content-Type", is_png ? "image/png" : "image/jpeg");
  soup_message_body_append_bytes (soup_server_message_get_response_body (message), picture);
}

/* Older Safari does not count WebSockets as 'self', so the address is spelled out. */
static void
add_security_headers (HuServer *self, SoupMessageHeaders *response, const char *host)
{
  const char *public_host = self->public_url != NULL ? self->public_url->authority : host;
  g_autofree char *policy = g_strdup_printf (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self' ws://%s ws://%s wss://%s; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    host, public_host, public_host);

  soup_message_headers_replace (response, "Content-Security-Policy", policy);
  soup_message_headers_replace (response, "X-Content-Type-Options", "nosniff");
  soup_message_headers_replace (response, "Referrer-Policy", "same-origin");
}

static gboolean
is_from_another_device (HuServer *self, SoupServerMessage *message, const char *host)
{
  GInetAddress *local = g_inet_socket_address_get_address (
    G_INET_SOCKET_ADDRESS (soup_server_message_get_local_address (message)));
  GInetAddress *remote = g_inet_socket_address_get_address (
    G_INET_SOCKET_ADDRESS (soup_server_message_get_remote_address (message)));

  /* A tunnel's visitors seem to come from this computer. */
  if (self->public_url != NULL && g_ascii_strcasecmp (host, self->public_url->authority) == 0)
    return TRUE;
  return !g_inet_address_get_is_loopback (remote) && !g_inet_address_equal (local, remote);
}

static void
on_request (SoupServer *soup,
            SoupServerMessage *message,
            const char *path,
            GHashTable *query,
            gpointer data)
{
  HuServer *self = data;
  HuConnection *connection = find_connection (self, message);
  SoupMessageHeaders *request = soup_server_message_get_request_headers (message);
  SoupMessageHeaders *response = soup_server_message_get_response_headers (message);
  const char *method = soup_server_message_get_method (message);
  const char *host = soup_message_headers_get_one (request, "Host");

  /* libsoup would build a reply of any size from overlapping ranges. */
  soup_message_headers_remove (request, "Range");
  soup_message_headers_replace (response, "Connection", "close");
  if (connection == NULL ||
      !hu_origin_is_allowed (host, soup_message_headers_get_one (request, "Origin"),
                             self->public_url))
    {
      soup_server_message_set_status (message, SOUP_STATUS_FORBIDDEN, NULL);
      return;
    }

  if (is_from_another_device (self, message, host))
    self->contacted (self->data);

  if (g_str_equal (path, "/ws"))
    {
      serve_websocket (self, message);
      return;
    }

  add_security_headers (self, response, host);
  if (method != SOUP_METHOD_GET && method != SOUP_METHOD_HEAD)
    {
      soup_message_headers_replace (response, "Allow", "GET, HEAD");
      soup_server_message_set_status (message, SOUP_STATUS_METHOD_NOT_ALLOWED, NULL);
    }
  else if (g_str_has_prefix (path, ROOMS_PATH))
    serve_room (self, message, connection, path + strlen (ROOMS_PATH));
  else if (g_str_has_prefix (path, "/" HU_PICTURE_PATH))
    serve_picture (self, message, path + strlen ("/" HU_PICTURE_PATH));
  else
    hu_pages_serve (self->pages, message, path);
}

static void
on_accepted (gpointer data, int fd, GSocketAddress *local, GSocketAddress *remote)
{
  HuServer *self = data;
  HuConnection *connection = hu_connections_add (self->connections, fd, remote);

  if (connection != NULL)
    soup_server_accept_iostream (self->soup, G_IO_STREAM (hu_connection_get_wire (connection)),
                                 local, remote, NULL);
}

gboolean
hu_server_move (HuServer *self, GInetAddress *address, guint16 port, GError **error)
{
  HuListener *listener = hu_listener_new (address, port, on_accepted, self, error);

  if (listener == NULL)
    return FALSE;

  g_clear_pointer (&self->listener, hu_listener_free);
  self->listener = listener;
  return TRUE;
}

HuServer *
hu_server_new (HuRooms *rooms,
               GInetAddress *address,
               guint16 port,
               const HuPublicUrl *public_url,
               HuContactFunc contacted,
               gpointer data,
               GError **error)
{
  g_autoptr (HuServer) self = g_new (HuServer, 1);

  *self = (HuServer){ g_object_ref (rooms), public_url, contacted, data };
  self->pages = hu_pages_new ();
  self->soup = soup_server_new (NULL, NULL);
  soup_server_add_handler (self->soup, NULL, on_request, self, NULL);

  self->connections = hu_connections_new (error);
  if (self->connections == NULL || !hu_server_move (self, address, port, error))
    return NULL;
  return g_steal_pointer (&self);
}

void
hu_server_free (HuServer *self)
{
  g_clear_pointer (&self->listener, hu_listener_free);
  soup_server_disconnect (self->soup);
  g_object_unref (self->soup);
  g_clear_pointer (&self->connections, hu_connections_free);
  hu_pages_free (self->pages);
  g_object_unref (self->rooms);
  g_free (self);
}

guint16
hu_server_get_port (const HuServer *self)
{
  return hu_listener_get_port (self->listener);
}
