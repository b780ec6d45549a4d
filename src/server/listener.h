#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* A listening socket. libsoup's own has a backlog of 10, takes one connection a turn, and stops
 * for good at the first error. */
typedef struct _HuListener HuListener;

/* Gets a descriptor to own, which does not block. */
typedef void (*HuAcceptFunc) (gpointer data, int fd, GSocketAddress *local, GSocketAddress *remote);

/* Moves on from a @port that is taken to the next free one. */
HuListener *hu_listener_new (GInetAddress *address,
                             guint16 port,
                             HuAcceptFunc accept,
                             gpointer data,
                             GError **error);
void hu_listener_free (HuListener *self);

guint16 hu_listener_get_port (const HuListener *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HuListener, hu_listener_free)

G_END_DECLS
