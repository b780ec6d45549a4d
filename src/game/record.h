#pragma once

#include "game/options.h"
#include "game/phase.h"
#include "quiz/quiz.h"

G_BEGIN_DECLS

/* The facts of one game: all that is stored, and all that scores are derived from. The values of
 * these enums are stored too. */

typedef struct
{
  HuPhase phase;
  gint64 duration_ms; /* or HU_UNTIMED */
  gint64 elapsed_ms;
  gboolean locked;
  gboolean needs_approval;
  gboolean names_hidden;
} HuProgress;

typedef enum
{
  HU_SEAT_ACTIVE = 0,
  HU_SEAT_LEFT = 1,
  HU_SEAT_REMOVED = 2,
} HuSeatState;

typedef struct
{
  guint id;    /* counts from 0, in order of joining */
  char *token; /* (owned) */
  char *name;  /* (owned) */
  HuSeatState state;
  guint first_round; /* the first whose options came out after this seat was taken */
} HuSeat;

typedef enum
{
  HU_ROUND_READING = 0,
  HU_ROUND_OPEN = 1,
  HU_ROUND_CLOSED = 2,
} HuRoundState;

typedef struct
{
  guint number;   /* counts from 0 */
  guint question; /* in the quiz's own order */
  HuRoundState state;
  gint64 limit_ms; /* with any added time; or HU_UNTIMED */
} HuRound;

/* With no @value, this records that the seat was offline for the round. */
typedef struct
{
  guint round;
  guint seat;
  JsonNode *value; /* (owned) (nullable) */
  gint64 response_ms;
} HuAnswer;

typedef enum
{
  HU_FACT_PROGRESS,
  HU_FACT_SEAT,
  HU_FACT_ROUND,
  HU_FACT_ANSWER,
} HuFactType;

/* Adds a row to the record, or replaces it. */
typedef struct
{
  HuFactType type;
  union
  {
    HuProgress progress;
    HuSeat seat;
    HuRound round;
    HuAnswer answer;
  };
} HuFact;

typedef enum
{
  HU_ANSWERED,
  HU_MISSED_NO_ANSWER,
  HU_MISSED_OFFLINE,
  HU_MISSED_JOINED_LATE,
} HuAttendance;

typedef struct
{
  HuQuiz *quiz; /* (owned) */
  HuGameOptions options;
  guint32 seed;
  HuProgress progress;
  GArray *seats;      /* (owned) (element-type HuSeat) */
  GArray *rounds;     /* (owned) (element-type HuRound) */
  GPtrArray *answers; /* (owned): read through hu_record_get_answer() */
} HuRecord;

HuFact hu_fact_copy (const HuFact *fact);
void hu_fact_clear (HuFact *fact);
/* An array of HuFact that clears them. */
GArray *hu_facts_new (void);

HuRecord *hu_record_new (HuQuiz *quiz, const HuGameOptions *options, guint32 seed);
void hu_record_free (HuRecord *self);

/* The only way in which a record changes. Returns FALSE for a fact that does not fit it. */
gboolean hu_record_apply (HuRecord *self, const HuFact *fact);

/* These pointers last until the next fact is applied. */
const HuSeat *hu_record_get_seat (const HuRecord *self, guint seat);
const HuRound *hu_record_get_round (const HuRecord *self, guint round);
/* NULL unless the seat answered. */
const HuAnswer *hu_record_get_answer (const HuRecord *self, guint round, guint seat);

const HuQuestion *hu_record_get_question (const HuRecord *self, guint round);
HuAttendance hu_record_get_attendance (const HuRecord *self, guint round, guint seat);
const char *hu_attendance_to_string (HuAttendance attendance);

/* Whether the seat has a place in standings and reports. */
gboolean hu_record_is_ranked (const HuRecord *self, guint seat);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HuRecord, hu_record_free)

G_END_DECLS
