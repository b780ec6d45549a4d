#pragma once

#include "server/connection.h"

G_BEGIN_DECLS

/* All of a server's connections: how many there may be, their time limits, and their end. */
typedef struct _HuConnections HuConnections;

HuConnections *hu_connections_new (GError **error);
void hu_connections_free (HuConnections *self);

/* Takes @fd. Returns NULL if there is no room for it. */
HuConnection *hu_connections_add (HuConnections *self, int fd, GSocketAddress *remote);

/* Finds a connection by the very address object that it was added with; NULL once it has closed. */
HuConnection *hu_connections_find (HuConnections *self, GSocketAddress *remote);

G_END_DECLS
