#pragma once

#include "room/room.h"
#include "store/games.h"

G_BEGIN_DECLS

#define HU_ROOM_ERROR (hu_room_error_quark ())

typedef enum
{
  HU_ROOM_ERROR_STAGE_BUSY,
  HU_ROOM_ERROR_NOT_RESUMABLE,
  HU_ROOM_ERROR_NOT_SAVING,
  HU_ROOM_ERROR_CLOSED,
} HuRoomError;

GQuark hu_room_error_quark (void);

/* This program's open rooms, by PIN. Emits "emptied" when the last one has closed. */
#define HU_TYPE_ROOMS (hu_rooms_get_type ())
G_DECLARE_FINAL_TYPE (HuRooms, hu_rooms, HU, ROOMS, GObject)

HuRooms *hu_rooms_new (HuStore *store);
gboolean hu_rooms_is_empty (HuRooms *self);
/* Whether a game is open and not over, so that no other can be. */
gboolean hu_rooms_is_stage_busy (HuRooms *self);

/* These return a new reference. @port is stored, so that a resumed room can use it again. */
HuRoom *hu_rooms_open (HuRooms *self,
                       HuQuiz *quiz,
                       const HuGameOptions *options,
                       guint16 port,
                       GError **error);
HuRoom *hu_rooms_open_trial (HuRooms *self,
                             HuQuiz *quiz,
                             const HuGameOptions *options,
                             GError **error);
HuRoom *hu_rooms_resume (HuRooms *self, const HuGameInfo *game, guint16 port, GError **error);

/* Finds a room for someone at @address, within the limit on wrong PINs. That limit never keeps the
 * holder of @token (nullable) from a seat. */
HuRefusal hu_rooms_look_up (HuRooms *self,
                            const char *pin,
                            const char *address,
                            const char *token,
                            HuRoom **room);

/* The phones' copy of a picture that some room has announced, borrowed; or NULL. */
GBytes *hu_rooms_find_picture (HuRooms *self, const char *id);

G_END_DECLS
