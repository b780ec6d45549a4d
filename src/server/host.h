#pragma once

#include "room/room.h"
#include "server/network.h"
#include "store/store.h"

G_BEGIN_DECLS

/* Opens rooms and serves them. It listens only while one is open.
 *
 * Signals, none with arguments:
 *   address-changed  hu_host_dup_origin() may have changed
 *   contacted        hu_host_was_contacted() has become true */
#define HU_TYPE_HOST (hu_host_get_type ())
G_DECLARE_FINAL_TYPE (HuHost, hu_host, HU, HOST, GObject)

#define HU_DEFAULT_PORT 8484
/* The port that a resumed game had, or else HU_DEFAULT_PORT. */
#define HU_USUAL_PORT (-1)

/* While the host is listening for another room, these are ignored. */
typedef struct
{
  const char *bind;       /* (nullable): an IP address; NULL for all */
  int port;               /* the next free one if it is taken; 0 for any; or HU_USUAL_PORT */
  const char *public_url; /* (nullable) */
} HuListenOptions;

#define HU_LISTEN_OPTIONS_INIT                                                                     \
  {                                                                                                \
    .port = HU_USUAL_PORT                                                                          \
  }

HuHost *hu_host_new (HuStore *store);
HuStore *hu_host_get_store (HuHost *self);
HuNetwork *hu_host_get_network (HuHost *self);

/* These return a new reference, and fail with "stage_busy" while another room's game is not over.
 * Before the program exits, close each room and wait for its "closed". */
HuRoom *hu_host_open_room (HuHost *self,
                           HuQuiz *quiz,
                           const HuGameOptions *options,
                           const HuListenOptions *listen,
                           GError **error);
/* @game is 0 for the newest interrupted one. */
HuRoom *hu_host_resume_room (HuHost *self,
                             gint64 game,
                             const HuListenOptions *listen,
                             GError **error);
/* A room of which nothing is stored. */
HuRoom *hu_host_open_trial_room (HuHost *self,
                                 HuQuiz *quiz,
                                 const HuGameOptions *options,
                                 const HuListenOptions *listen,
                                 GError **error);

/* 0 while not listening. */
guint16 hu_host_get_port (HuHost *self);

/* Where phones go, such as "http://192.0.2.24:8484", with no final slash. NULL while not
 * listening, or when there is no network. */
char *hu_host_dup_origin (HuHost *self);
/* The origin and the PIN, for the QR code; NULL likewise. */
char *hu_host_dup_join_url (HuHost *self, HuRoom *room);

/* Whether a public URL or a bound address decides the origin, whatever the network's choice. */
gboolean hu_host_has_fixed_origin (HuHost *self);

/* Whether another device has reached this computer since the latest room opened. */
gboolean hu_host_was_contacted (HuHost *self);

G_END_DECLS
