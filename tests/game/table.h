#pragma once

#include "game/game.h"

G_BEGIN_DECLS

/* A game on a clock that the test turns, with a second record that gets only its facts. */
typedef struct
{
  HuGame *game;
  HuRecord *saved;
  gint64 now;
} Table;

/* In the JSON that these take, ' stands for ". */
JsonNode *parse_json (const char *text);
HuQuiz *parse_quiz (const char *questions);

#define CHOICE_WITH(fields)                                                                        \
  "{'kind':'choice','text':'?','options':['a','b','c'],'correct':[1]" fields "}"
#define CHOICE CHOICE_WITH ("")
#define RIGHT "1"
#define WRONG "0"

#define MANUAL ((HuGameOptions){ .pace = HU_PACE_MANUAL, .max_players = HU_MAX_PLAYERS })
#define AUTO ((HuGameOptions){ .pace = HU_PACE_AUTO, .max_players = HU_MAX_PLAYERS })

/* Seat N is called "PN" and has the token "tN". */
Table *table_new (const char *questions, HuGameOptions options, guint n_players);
void table_free (Table *self);

/* Moves the game's new facts to the second record, and to @facts if that is given. */
void table_save (Table *self, GArray *facts);
/* Loses the game, and makes a new one from the second record. */
void table_crash (Table *self);

/* Meets every deadline on the way. */
void table_wait (Table *self, gint64 ms);
gboolean table_try (Table *self, HuCommand command);
void table_do (Table *self, HuCommandType type);
void table_skip_to (Table *self, HuPhase phase);

HuRefusal table_join (Table *self, HuJoin join);
void table_seat (Table *self, guint seat);
HuRefusal table_answer_to (Table *self, guint seat, guint question, const char *value);
/* Answers the current question, and must be accepted. */
void table_answer (Table *self, guint seat, const char *value);

HuPhase table_phase (const Table *self);
gint64 table_remaining (const Table *self);
HuStanding table_standing (const Table *self, guint seat);
char *table_view_text (const Table *self, guint seat);
JsonObject *table_view (const Table *self, guint seat);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Table, table_free)

G_END_DECLS
