#include "game/scoring.h"

#include <math.h>

#define MOST_SPEED_POINTS 1000
#define LEAST_SPEED_POINTS 100
#define BONUS_PER_STREAK 50
#define MOST_BONUS 250

guint
hu_scoring_get_speed_points (HuScoring scoring, gint64 response_ms, gint64 limit_ms)
{
  gint64 points;

  if (scoring == HU_SCORING_ACCURACY || limit_ms == HU_UNTIMED)
    return MOST_SPEED_POINTS;

  /* In integers, so that an exact half always rounds up. */
  points = ((limit_ms - response_ms) * MOST_SPEED_POINTS + limit_ms / 2) / limit_ms;
  return MAX (points, LEAST_SPEED_POINTS);
}

HuMark
hu_scoring_mark (HuScoring scoring, double credit, guint weight, guint speed_points, guint *streak)
{
  HuMark mark = { .credit = credit };

  if (weight == 0)
    return mark;

  *streak = credit == 1 ? *streak + 1 : 0;
  if (scoring == HU_SCORING_SPEED && *streak > 1)
    mark.bonus = MIN (BONUS_PER_STREAK * *streak, MOST_BONUS);

  mark.points = lround (credit * weight * speed_points) + mark.bonus;
  return mark;
}
