#pragma once

#include "room/rooms.h"

G_BEGIN_DECLS

/* One player's connection, as the rooms see it: messages in, messages out. */
typedef struct _HuClient HuClient;

typedef enum
{
  HU_DROP_OVER_LIMIT,
  HU_DROP_ROOM_CLOSED,
} HuDropReason;

/* Neither function may free the client before it returns. */
typedef struct
{
  void (*send) (gpointer connection, const char *text);
  void (*drop) (gpointer connection, HuDropReason reason);
} HuTransport;

HuClient *hu_client_new (HuRooms *rooms,
                         const char *address,
                         const HuTransport *transport,
                         gpointer connection);
void hu_client_free (HuClient *self);

void hu_client_receive (HuClient *self, const char *text, gsize length);
/* Says why the connection is about to be closed. */
void hu_client_refuse_oversized (HuClient *self);

/* A seat is offline while its connection is silent, even before that connection is given up. */
void hu_client_set_silent (HuClient *self, gboolean silent);

/* Whether it has a seat, or waits for the teacher to approve one. */
gboolean hu_client_is_in_room (const HuClient *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HuClient, hu_client_free)

G_END_DECLS
