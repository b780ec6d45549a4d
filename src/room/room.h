#pragma once

#include "game/host-view.h"

G_BEGIN_DECLS

/* A game with a PIN, a real clock, phones and a place on disk. Rooms are opened through HuHost.
 *
 * Signals, none with arguments. Each comes only after the facts behind it are on disk.
 *   view-changed    hu_room_get_view() or hu_room_get_trouble() has changed
 *   roster-changed  someone joined, left, went offline, was renamed or asks for approval
 *   counts-changed  hu_room_get_counts() has changed; this can come with every answer
 *   closed          the room serves nobody any more */
#define HU_TYPE_ROOM (hu_room_get_type ())
G_DECLARE_FINAL_TYPE (HuRoom, hu_room, HU, ROOM, GObject)

/* The strings are the room's, and last until the main loop next runs or a command is sent. */
typedef struct
{
  const char *name; /* the alias, while names are hidden */
  const char *alias;
  gboolean online;
} HuPlayer;

/* Someone who waits for the teacher's approval. */
typedef struct
{
  guint id;
  const char *name;
  gboolean reclaim;  /* asks for an existing seat, not a new one */
  gboolean occupied; /* and another phone is in that seat now */
} HuRequest;

const char *hu_room_get_pin (HuRoom *self);
/* Changes with hu_room_play_another(); 0 in a trial room. */
gint64 hu_room_get_game_id (HuRoom *self);

/* Never NULL. Take a reference to keep it past the next view-changed. */
HuHostView *hu_room_get_view (HuRoom *self);
HuCounts hu_room_get_counts (HuRoom *self);

/* Why nothing can be saved just now, for the teacher to read; or NULL. */
const char *hu_room_get_trouble (HuRoom *self);

/* Seats count from 0 in order of joining. One that was removed, or left
 * without any answer, has no player. */
guint hu_room_get_n_seats (HuRoom *self);
gboolean hu_room_get_player (HuRoom *self, guint seat, HuPlayer *player);
/* Finds a player by the name on show, or failing that by real name. */
gboolean hu_room_find_player (HuRoom *self, const char *name, guint *seat);

/* Oldest first. */
guint hu_room_get_n_requests (HuRoom *self);
HuRequest hu_room_get_request (HuRoom *self, guint position);
/* Does nothing if the request has gone meanwhile. */
void hu_room_answer_request (HuRoom *self, guint id, gboolean approve);

/* Errors are worded for the teacher. */
gboolean hu_room_command (HuRoom *self, const HuCommand *command, GError **error);

/* Once the game is over, opens the lobby of another with the same PIN, phones and names. */
gboolean hu_room_play_another (HuRoom *self,
                               HuQuiz *quiz,
                               const HuGameOptions *options,
                               GError **error);

/* Saves what is left, lets the phones go, and emits closed from the main loop. An unfinished game
 * can then be resumed. A room closes by itself an hour after its game is over. */
void hu_room_close (HuRoom *self);
gboolean hu_room_is_closing (HuRoom *self);
gboolean hu_room_is_closed (HuRoom *self);

G_END_DECLS
