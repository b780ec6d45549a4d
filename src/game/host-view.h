#pragma once

#include "game/game.h"
#include "quiz/kind.h"

G_BEGIN_DECLS

typedef struct
{
  guint seat;
  char *name; /* (owned): the alias, while names are hidden */
  HuStanding standing;
} HuLeader;

/* Something that players typed, for the teacher to allow or strike out. */
typedef struct
{
  char *text; /* (owned) */
  guint count;
  gboolean struck;
} HuEntry;

/* What the stage and the terminal show: a snapshot, which never changes. */
typedef struct
{
  HuQuiz *quiz; /* (owned) */
  HuGameOptions options;
  HuPhase phase;
  HuPauseReasons paused;
  gboolean locked;
  gboolean names_hidden;

  /* The phase's clock, without the grace second. Both are HU_UNTIMED where it has none. */
  gint64 duration_ms;
  gint64 remaining_ms;
  gint64 taken_at;

  /* From HU_PHASE_QUESTION to HU_PHASE_LEADERBOARD; otherwise @question is NULL. */
  const HuQuestion *question;
  HuOrder order;
  guint round; /* counts from 0, and is also the question's position as shown */

  /* In HU_PHASE_RESULT; otherwise the arrays are NULL. */
  guint n_answers;
  GArray *tally;    /* (owned) (element-type HuTallyRow): without covered or struck entries */
  GArray *entries;  /* (owned) (element-type HuEntry): all of them, so not for the projector */
  gboolean covered; /* there are entries, and the teacher has not uncovered them */

  GArray *leaders;   /* (owned) (element-type HuLeader): the best ten who have points, in
                        HU_PHASE_LEADERBOARD and   HU_PHASE_FINISHED */
  guint n_more_tied; /* players who tie with the last leader but did not fit */
} HuHostView;

HuHostView *hu_host_view_new (const HuGame *game, gint64 now);
/* The same scene with its clock stopped at @now. */
HuHostView *hu_host_view_new_paused (HuHostView *view, HuPauseReasons reason, gint64 now);
HuHostView *hu_host_view_ref (HuHostView *self);
void hu_host_view_unref (HuHostView *self);

/* @now is on the game's clock. Never below 0, unless HU_UNTIMED. */
gint64 hu_host_view_get_remaining_ms (const HuHostView *self, gint64 now);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HuHostView, hu_host_view_unref)

G_END_DECLS
