#pragma once

#include "room/clock.h"
#include "room/outbox.h"

G_BEGIN_DECLS

#define HU_NO_SEAT G_MAXUINT

struct _HuClient
{
  HuRooms *rooms;   /* (owned) */
  char *address;    /* (owned) */
  HuOutbox *outbox; /* (owned) */

  /* With a room, it has either a seat or a request there. */
  HuRoom *room; /* (nullable) */
  guint seat;
  gboolean silent;

  gint64 second_began_at;
  guint n_messages; /* in that second */
  guint n_excess;   /* over the limit, since the last second that was within it */
};

/* Where a room's game is kept. A trial room has none of this. */
typedef struct
{
  gint64 game_id;
  HuGameLock *lock; /* (owned) */
  guint16 port;
} HuShelf;

struct _HuRoom
{
  GObject parent_instance;

  HuStore *store;   /* (owned) */
  HuWriter *writer; /* (owned) */
  HuShelf shelf;
  HuGameLock
    *previous_lock; /* (owned) (nullable): the game before's, whose end may still be unsaved */
  char pin[HU_PIN_LENGTH + 1];

  HuGame *game;    /* (owned) */
  GArray *facts;   /* (owned): scratch space between the game and the writer */
  HuTicket ticket; /* covers every fact so far */
  GSource *timer;  /* (owned) */
  gint64 close_at;
  guint commanded_step; /* the phase and round that the latest command left the game in */

  GPtrArray *clients;  /* (owned) (element-type HuClient): by seat, with gaps */
  GPtrArray *requests; /* (owned): see room-requests.c */
  guint last_request_id;
  char *shared_view; /* (owned): a GRefString */

  /* The latest that are on disk. */
  HuHostView *view; /* (owned) */
  HuCounts counts;
  guint n_seats;

  GQueue notices; /* signals that wait for the disk */
  char *trouble;  /* (owned) (nullable) */
  gboolean closing;
  gboolean closed;
};

/* rooms.c */
HuCourier *hu_rooms_get_courier (HuRooms *self);

/* room.c. It takes @record and the shelf's lock. */
HuRoom *hu_room_new (HuStore *store,
                     HuWriter *writer,
                     HuRecord *record,
                     const char *pin,
                     HuShelf shelf);
HuRecord *hu_room_new_record (HuQuiz *quiz, const HuGameOptions *options);
guint32 hu_room_get_random (void);

/* room-publish.c. After every call that can change the game, publish. Saving first lets a reply
 * go ahead of the views that the call caused. */
void hu_room_save (HuRoom *self);
HuChanges hu_room_publish (HuRoom *self, HuChanges extra);
void hu_room_post_state (HuRoom *self, HuClient *client);
/* Emits the signals whose facts are on disk. */
void hu_room_release_notices (HuRoom *self);
void hu_room_clear_notices (HuRoom *self);
void hu_room_set_timer (HuRoom *self);

/* room-players.c */
void hu_room_join (HuRoom *self, HuClient *client, const HuJoin *join);
void hu_room_answer (HuRoom *self, HuClient *client, guint question, guint round, JsonNode *value);
void hu_room_leave (HuRoom *self, HuClient *client);
void hu_room_part (HuRoom *self, HuClient *client);
void hu_room_unseat_removed (HuRoom *self);
void hu_room_drop_clients (HuRoom *self);

/* room-requests.c */
void hu_room_add_request (HuRoom *self, HuClient *client, const HuJoin *join);
void hu_room_withdraw_request (HuRoom *self, HuClient *client);
void hu_room_refuse_reclaims (HuRoom *self, guint seat);
void hu_room_drop_requests (HuRoom *self);

/* client.c */
/* @limit (nullable) names the limit that was met. */
void hu_client_refuse (HuClient *self, HuTicket ticket, HuRefusal refusal, const char *limit);

G_END_DECLS
