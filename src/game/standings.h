#pragma once

#include "game/record.h"

G_BEGIN_DECLS

#define HU_N_LEADERS 10

/* What one answer earned. */
typedef struct
{
  gboolean graded; /* not so for a poll */
  double credit;
  guint points; /* with the bonus */
  guint bonus;
} HuMark;

/* As the JSON member "credit", which is null where there is no grade. */
void hu_mark_write_credit (HuMark mark, GString *out);

typedef struct
{
  guint score;
  guint streak;
  guint n_correct;
  guint rank; /* from 1; equal scores share one */

  /* Before the latest round; the rank is 0 where that was the first. */
  guint previous_score;
  guint previous_rank;
} HuStanding;

/* Turns a record's facts into points, streaks and ranks, for live games and reports alike. */
typedef struct _HuStandings HuStandings;

/* Counts the rounds that have reached @counted: a live game only closed ones, which keeps marks
 * secret until the result, and a report open ones too. @record must outlive the standings. */
HuStandings *hu_standings_new (const HuRecord *record, HuRoundState counted);
void hu_standings_free (HuStandings *self);

/* Takes in new rounds and changed seats. */
void hu_standings_update (HuStandings *self);

guint hu_standings_get_n_rounds (const HuStandings *self);
HuMark hu_standings_get_mark (const HuStandings *self, guint round, guint seat);
HuStanding hu_standings_get (const HuStandings *self, guint seat);

/* Ranked seats as of the last update, best first. */
guint hu_standings_get_n_places (const HuStandings *self);
guint hu_standings_get_seat_at (const HuStandings *self, guint place);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HuStandings, hu_standings_free)

G_END_DECLS
