#pragma once

#include "room/client.h"
#include "store/writer.h"

G_BEGIN_DECLS

/* One client's messages, each held until the facts behind it are on disk, and sent in order. */
typedef struct _HuOutbox HuOutbox;

/* Sends what a writer's commits release, for all outboxes. */
typedef struct _HuCourier HuCourier;

HuCourier *hu_courier_new (HuWriter *writer);
void hu_courier_free (HuCourier *self);

HuOutbox *hu_outbox_new (HuCourier *courier, const HuTransport *transport, gpointer connection);
void hu_outbox_free (HuOutbox *self);

/* The message is @shared (a GRefString, nullable) followed by @text. */
void hu_outbox_post (HuOutbox *self, HuTicket ticket, char *shared, const char *text);

/* For a message that depends on no fact, and may overtake those that do. */
void hu_outbox_send_now (HuOutbox *self, const char *text);

/* Tells the player that replies are held up by the disk. */
void hu_outbox_announce_hold (HuOutbox *self);

void hu_outbox_drop_connection (HuOutbox *self, HuDropReason reason);

G_END_DECLS
