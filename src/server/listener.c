#include "server/listener.h"

#include <errno.h>
#include <glib-unix.h>
#include <glib/gi18n.h>
#include <netinet/in.h>
#include <netinet/tcp.h>

#include "server/wire.h"

#define BACKLOG 4096
#define PORTS_TO_TRY 100
#define ACCEPTS_PER_TURN 128
#define BACK_OFF_MS 100
/* Fixed, so that the kernel does not hold megabytes for a phone that has stopped reading. */
#define SEND_BUFFER_BYTES 32768

struct _HuListener
{
  GSocket *socket; /* (owned) */
  guint16 port;
  guint source_id; /* watches the socket, or waits out an error */
  HuAcceptFunc accept;
  gpointer data;
};

static gboolean start_watching (gpointer data);

/* Returns 0, or the errno. */
static int
accept_one (HuListener *self)
{
  g_autoptr (GSocketAddress) local = NULL;
  g_autoptr (GSocketAddress) remote = NULL;
  struct sockaddr_storage address;
  socklen_t length = sizeof address;
  int fd = accept4 (g_socket_get_fd (self->socket), (struct sockaddr *) &address, &length,
                    SOCK_NONBLOCK | SOCK_CLOEXEC);

  if (fd < 0)
    return errno;

  remote = g_socket_address_new_from_native (&address, length);
  length = sizeof address;
  if (getsockname (fd, (struct sockaddr *) &address, &length) == 0)
    local = g_socket_address_new_from_native (&address, length);

  if (local != NULL && remote != NULL)
    self->accept (self->data, fd, local, remote);
  else
    close (fd);
  return 0;
}

static gboolean
on_incoming (int fd, GIOCondition condition, gpointer data)
{
  HuListener *self = data;
  int cause = 0;

  for (guint i = 0; cause == 0 && i < ACCEPTS_PER_TURN; i++)
    cause = accept_one (self);

  if (cause == 0 || cause == EAGAIN || cause == ECONNABORTED)
    return G_SOURCE_CONTINUE;

  /* Out of descriptors, most likely. The socket stays readable, so retrying at once would spin. */
  self->source_id = g_timeout_add (BACK_OFF_MS, start_watching, self);
  return G_SOURCE_REMOVE;
}

static gboolean
start_watching (gpointer data)
{
  HuListener *self = data;

  /* No higher than the wires, which a flood of connections would otherwise starve. */
  self->source_id = g_unix_fd_add_full (HU_WIRE_PRIORITY, g_socket_get_fd (self->socket), G_IO_IN,
                                        on_incoming, self, NULL);
  return G_SOURCE_REMOVE;
}

/* Accepted sockets inherit both options. */
static GSocket *
listen_on (GInetAddress *ip, guint16 port, GError **error)
{
  g_autoptr (GSocketAddress) address = g_inet_socket_address_new (ip, port);
  g_autoptr (GSocket) socket = g_socket_new (g_inet_address_get_family (ip), G_SOCKET_TYPE_STREAM,
                                             G_SOCKET_PROTOCOL_TCP, error);

  if (socket == NULL)
    return NULL;

  g_socket_set_listen_backlog (socket, BACKLOG);
  if (!g_socket_set_option (socket, IPPROTO_TCP, TCP_NODELAY, TRUE, error) ||
      !g_socket_set_option (socket, SOL_SOCKET, SO_SNDBUF, SEND_BUFFER_BYTES, error) ||
      !g_socket_bind (socket, address, TRUE, error) || !g_socket_listen (socket, error))
    return NULL;
  return g_steal_pointer (&socket);
}

HuListener *
hu_listener_new (GInetAddress *address,
                 guint16 port,
                 HuAcceptFunc accept,
                 gpointer data,
                 GError **error)
{
  g_autoptr (HuListener) self = g_new0 (HuListener, 1);
  g_autoptr (GSocketAddress) bound = NULL;
  g_autoptr (GError) failure = NULL;
  guint last_port = MIN (port + PORTS_TO_TRY - 1, G_MAXUINT16);

  self->socket = listen_on (address, port, &failure);
  while (g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_ADDRESS_IN_USE) && port < last_port)
    {
      g_clear_error (&failure);
      self->socket = listen_on (address, ++port, &failure);
    }

  if (self->socket != NULL)
    bound = g_socket_get_local_address (self->socket, &failure);
  if (bound == NULL)
    {
      g_propagate_prefixed_error (error, g_steal_pointer (&failure),
                                  _ ("Cannot listen for phones: "));
      return NULL;
    }

  self->port = g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (bound));
  self->accept = accept;
  self->data = data;
  start_watching (self);
  return g_steal_pointer (&self);
}

void
hu_listener_free (HuListener *self)
{
  g_clear_handle_id (&self->source_id, g_source_remove);
  g_clear_object (&self->socket);
  g_free (self);
}

guint16
hu_listener_get_port (const HuListener *self)
{
  return self->port;
}
