#pragma once

#include "room/rooms.h"
#include "server/origin.h"

G_BEGIN_DECLS

/* Serves the player protocol on one port, from when it is made until it is freed. */
typedef struct _HuServer HuServer;

/* Called for each request that comes from another device. */
typedef void (*HuContactFunc) (gpointer data);

/* @public_url (nullable) must outlive the server. */
HuServer *hu_server_new (HuRooms *rooms,
                         GInetAddress *address,
                         guint16 port,
                         const HuPublicUrl *public_url,
                         HuContactFunc contacted,
                         gpointer data,
                         GError **error);
void hu_server_free (HuServer *self);

/* Takes new connections on another port, or the next free one, and keeps those it has. */
gboolean hu_server_move (HuServer *self, GInetAddress *address, guint16 port, GError **error);
guint16 hu_server_get_port (const HuServer *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HuServer, hu_server_free)

G_END_DECLS
