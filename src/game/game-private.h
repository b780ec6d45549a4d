#pragma once

#include "game/game.h"

G_BEGIN_DECLS

/* What is known of a seat only while its game runs. */
typedef struct
{
  char *alias; /* (owned) */
  gboolean online;
  gint64 joined_at; /* HU_NEVER for a seat that was resumed or carried over */
  guint rounds_before_offline;

  /* On the answer clock, in the current round. */
  gint64 offline_from_ms;
  gint64 offline_ms;

  /* This seat's share of the game's totals. */
  HuCounts counts;
  gboolean awaited;
} HuPresence;

struct _HuGame
{
  HuRecord *record;       /* (owned) */
  HuStandings *standings; /* (owned) */
  GArray *facts;          /* (owned) (element-type HuFact): not yet taken */
  HuChanges changes;

  guint *question_order; /* (owned): from round to question */
  GArray *option_orders; /* (owned) (element-type HuOrder): by round */

  gint64 progress_at; /* when the record's elapsed time was true */
  HuPauseReasons paused;
  gint64 paused_at;
  gint64 deserted_at; /* since when nobody has been online */

  GArray *presences;    /* (owned) (element-type HuPresence): by seat */
  GHashTable *by_token; /* (owned): token to seat */
  GHashTable *by_name;  /* (owned): name key to seat, without removed seats */
  HuCounts counts;
  /* For the current round. They are not saved, so a resumed result is covered again. */
  gboolean uncovered;
  GHashTable *struck; /* (owned): folded entries */

  guint n_awaited; /* answers still needed to close the round early */
};

/* game.c */
void hu_game_emit (HuGame *self, const HuFact *fact);

/* game-clock.c */
gint64 hu_game_get_elapsed_ms (const HuGame *self, gint64 now);
/* The progress as of @now, to be changed and handed to hu_game_set_progress(). */
HuProgress hu_game_get_progress (const HuGame *self, gint64 now);
void hu_game_set_progress (HuGame *self, HuProgress progress, gint64 now);
void hu_game_set_paused (HuGame *self, HuPauseReasons reasons, gboolean paused, gint64 now);
/* Whether the class is reading a question whose options are still to come. */
gboolean hu_game_is_reading (const HuGame *self);
void hu_game_add_time (HuGame *self, gint64 added_ms, gint64 now);
void hu_game_restore_clock (HuGame *self, gint64 now);

/* game-entries.c */
gboolean hu_game_has_only_entries (const HuGame *self);
void hu_game_cover_entries (HuGame *self);
gboolean hu_game_moderate (HuGame *self, const HuCommand *command, gint64 now, GError **error);

/* game-phases.c */
void hu_game_next_phase (HuGame *self, gint64 now);
void hu_game_conclude (HuGame *self, HuPhase ending, gint64 now);
void hu_game_close_if_all_answered (HuGame *self, gint64 now);
void hu_game_add_option_orders (HuGame *self);

/* game-presence.c */
HuPresence *hu_game_get_presence (const HuGame *self, guint seat);
void hu_game_add_presence (HuGame *self, gint64 joined_at);
void hu_game_update_online (HuGame *self, guint seat, gboolean online, gint64 now);
void hu_game_recount_seat (HuGame *self, guint seat);
void hu_game_begin_attendance (HuGame *self);
void hu_game_record_attendance (HuGame *self);

/* game-seats.c */
void hu_game_restore_seats (HuGame *self);
void hu_game_remove_seat (HuGame *self, guint seat, gint64 now);
HuRefusal hu_game_rename_seat (HuGame *self, guint seat, const char *name);

G_END_DECLS
