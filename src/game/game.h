#pragma once

#include "game/command.h"
#include "game/record.h"
#include "game/refusal.h"
#include "game/standings.h"

G_BEGIN_DECLS

/* The rules of a live game. It does no I/O and reads no clock: @now is in milliseconds, on any
 * clock that never goes back. After each call, collect the facts and changes, and call
 * hu_game_advance() at the deadline. */
typedef struct _HuGame HuGame;

#define HU_NEVER G_MAXINT64
#define HU_LATEST_ROUND G_MAXUINT

#define HU_MS_PER_SECOND G_GINT64_CONSTANT (1000)
#define HU_MS_PER_HOUR (3600 * HU_MS_PER_SECOND)

/* After these, an empty lobby is cancelled and a paused game is ended. */
#define HU_EMPTY_LOBBY_MS (2 * HU_MS_PER_HOUR)
#define HU_LONGEST_PAUSE_MS (HU_MS_PER_HOUR * 24 * 7)

typedef enum
{
  HU_CHANGED_PLAYER_VIEWS = 1 << 0,
  HU_CHANGED_HOST_VIEW = 1 << 1,
  HU_CHANGED_ROSTER = 1 << 2,
  HU_CHANGED_COUNTS = 1 << 3,
} HuChanges;

typedef struct
{
  guint players;      /* neither left nor removed */
  guint online;       /* of the players */
  guint answered;     /* of the players, in the current round */
  guint reconnecting; /* offline, and still waited for */
  guint ranked;
} HuCounts;

typedef struct
{
  const char *token;
  const char *name;  /* (nullable) */
  gboolean reclaim;  /* asks for the named seat even though it looks occupied */
  gboolean approved; /* the teacher has agreed */
} HuJoin;

/* Takes the record. One that is in mid-game comes back paused, with everyone offline. */
HuGame *hu_game_new (HuRecord *record, gint64 now);
void hu_game_free (HuGame *self);

/* Gives a new game the seats of @previous, under the same ids, and its door policy. */
void hu_game_carry_seats (HuGame *self, const HuGame *previous, gint64 now);

void hu_game_advance (HuGame *self, gint64 now);
gint64 hu_game_get_deadline (const HuGame *self);

/* Moves the new facts to the end of @facts, an array of HuFact. */
void hu_game_take_facts (HuGame *self, GArray *facts);
HuChanges hu_game_take_changes (HuGame *self);

gboolean hu_game_command (HuGame *self, const HuCommand *command, gint64 now, GError **error);
void hu_game_set_storage_failing (HuGame *self, gboolean failing, gint64 now);

HuRefusal hu_game_join (HuGame *self, const HuJoin *join, gint64 now, guint *seat);
void hu_game_leave (HuGame *self, guint seat, gint64 now);
void hu_game_set_online (HuGame *self, guint seat, gboolean online, gint64 now);

/* @round may be HU_LATEST_ROUND, and is set to the round that the answer went to. */
HuRefusal hu_game_answer (HuGame *self,
                          guint seat,
                          guint question,
                          guint *round,
                          JsonNode *value,
                          gint64 now);

const HuRecord *hu_game_get_record (const HuGame *self);
const HuStandings *hu_game_get_standings (const HuGame *self);
HuPhase hu_game_get_phase (const HuGame *self);
HuPauseReasons hu_game_get_paused (const HuGame *self);
HuCounts hu_game_get_counts (const HuGame *self);
/* How many of the first places this phase shows. */
guint hu_game_get_n_leaders (const HuGame *self);
/* Without the grace second; or HU_UNTIMED. */
gint64 hu_game_get_remaining_ms (const HuGame *self, gint64 now);
/* The latest round. There is one from the first HU_PHASE_QUESTION on. */
guint hu_game_get_round (const HuGame *self);
const HuOrder *hu_game_get_order (const HuGame *self, guint round);

/* The latest round's HuTallyRows, with whatever was typed: not for the class's eyes as it is. */
GArray *hu_game_tally (const HuGame *self);
gboolean hu_game_is_uncovered (const HuGame *self);
gboolean hu_game_is_struck (const HuGame *self, const char *entry);

gboolean hu_game_has_token (const HuGame *self, const char *token);
gboolean hu_game_find_name (const HuGame *self, const char *name, guint *seat);
gboolean hu_game_is_online (const HuGame *self, guint seat);
gboolean hu_game_hides_names (const HuGame *self);
const char *hu_game_get_alias (const HuGame *self, guint seat);
/* The name or the alias, whichever others may see. */
const char *hu_game_get_shown_name (const HuGame *self, guint seat);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HuGame, hu_game_free)

G_END_DECLS
