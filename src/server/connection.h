#pragma once

#include <libsoup/soup.h>

#include "room/client.h"
#include "server/wire.h"

G_BEGIN_DECLS

/* One client, from its HTTP request through its life as a WebSocket. */
typedef struct _HuConnection HuConnection;

HuConnection *hu_connection_new (HuWire *wire, const char *address, gint64 now);
void hu_connection_free (HuConnection *self);

HuWire *hu_connection_get_wire (const HuConnection *self);
const char *hu_connection_get_address (const HuConnection *self);
gboolean hu_connection_is_in_room (const HuConnection *self);

/* Takes over from HTTP, once the handshake's answer has been written. */
void hu_connection_upgrade (HuConnection *self, SoupServerMessage *message, HuRooms *rooms);

/* Applies the time limits. Call it every second or so. */
void hu_connection_check (HuConnection *self, gint64 now);

G_END_DECLS
