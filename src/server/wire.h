#pragma once

#include <gio/gio.h>

#include "server/poller.h"

G_BEGIN_DECLS

/* A client's socket as the stream that libsoup reads and writes. Its sources have no descriptor
 * and are woken by a HuPoller, and it stops a client from sending without end.
 *
 * Emits "closed" once, possibly from inside libsoup. */
#define HU_TYPE_WIRE (hu_wire_get_type ())
G_DECLARE_FINAL_TYPE (HuWire, hu_wire, HU, WIRE, GIOStream)

/* The main loop stops looking at sources once it has a ready one of higher priority, so this spares
 * timers and commits a walk over every connection. */
#define HU_WIRE_PRIORITY (G_PRIORITY_DEFAULT + 1)

HuPoller *hu_wire_new_poller (GError **error);

/* Takes @fd, which must not block. Returns NULL if it cannot be watched. */
HuWire *hu_wire_new (int fd, HuPoller *poller);

/* Closes the socket now. libsoup finds out at its next read or write, and cleans up. */
void hu_wire_cut (HuWire *self);
gboolean hu_wire_is_cut (HuWire *self);

/* Reading fails with G_IO_ERROR_MESSAGE_TOO_LARGE when far more than one message's worth has been
 * read since the last call. libsoup's own limit is per frame, and it has none for request bodies.
 */
void hu_wire_renew_budget (HuWire *self);
/* Gives back only what a message of @length took, so that control frames still run it down. */
void hu_wire_refund_message (HuWire *self, gsize length);

guint64 hu_wire_get_bytes_read (HuWire *self);
guint64 hu_wire_get_bytes_written (HuWire *self);

/* Writes past libsoup, if the socket has room; so only between two of its frames. */
void hu_wire_interject (HuWire *self, const guint8 *bytes, gsize length);

G_END_DECLS
