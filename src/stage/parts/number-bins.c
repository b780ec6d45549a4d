#include "stage/parts/number-bins.h"

#include <float.h>
#include <math.h>

#include "quiz/tally.h"

/* A miss is off the scale beyond this many times the key's size, or the typical miss. */
#define WILD_BY_KEY 10
#define WILD_BY_MEDIAN 4
/* The tolerance band leaves room for near misses. */
#define REACH_BY_TOLERANCE 2
/* Finer steps would be lost in the key's own digits. */
#define FINEST_STEP_BY_KEY 1e-9
#define ROUNDING 1e-6

static int
compare_doubles (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

/* How far from the key the scale must go; 0 if nothing says. */
static double
find_reach (const GArray *tally, double key, double tolerance)
{
  g_autoptr (GArray) misses = g_array_new (FALSE, FALSE, sizeof (double));
  double wild = WILD_BY_KEY * MAX (MAX (fabs (key), tolerance), 1);
  double reach = REACH_BY_TOLERANCE * tolerance;

  for (guint i = 0; i < tally->len; i++)
    {
      const HuTallyRow *row = hu_tally_get (tally, i);
      double miss = fabs (row->value - key);

      for (guint n = 0; n < row->count && miss > 0 && miss <= wild; n++)
        g_array_append_val (misses, miss);
    }

  g_array_sort (misses, compare_doubles);
  for (guint i = 0; i < misses->len; i++)
    {
      double median = g_array_index (misses, double, (misses->len - 1) / 2);
      double miss = g_array_index (misses, double, i);

      if (miss <= WILD_BY_MEDIAN * median)
        reach = MAX (reach, miss);
    }
  return reach;
}

static gboolean
has_only_whole_numbers (const GArray *tally)
{
  for (guint i = 0; i < tally->len; i++)
    if (hu_tally_get (tally, i)->value != floor (hu_tally_get (tally, i)->value))
      return FALSE;
  return TRUE;
}

static double
round_up_nicely (double step)
{
  double power = pow (10, floor (log10 (step)));
  double digit = step / power - ROUNDING;

  if (digit <= 2)
    return power * ceil (digit);
  return power * (digit <= 5 ? 5 : 10);
}

static double
choose_step (const GArray *tally, double key, double tolerance)
{
  double reach = find_reach (tally, key, tolerance);
  double step = (reach > 0 ? reach : fabs (key) / 2) / HU_BINS_A_SIDE;

  if (has_only_whole_numbers (tally) && tolerance == floor (tolerance))
    step = MAX (step, 1);
  step = MAX (step, fabs (key) * FINEST_STEP_BY_KEY);
  return round_up_nicely (CLAMP (step, DBL_MIN, DBL_MAX / (10 * HU_N_BINS)));
}

HuNumberBins
hu_number_bins_count (const GArray *tally, double key, double tolerance)
{
  HuNumberBins bins = { key, choose_step (tally, key, tolerance) };

  for (guint i = 0; i < tally->len; i++)
    {
      const HuTallyRow *row = hu_tally_get (tally, i);
      double steps = round ((row->value - key) / bins.step);
      guint *counts = row->correct ? bins.right : bins.wrong;

      counts[(int) CLAMP (steps + HU_BINS_A_SIDE + 1, 0, HU_N_BINS - 1)] += row->count;
    }
  return bins;
}

double
hu_number_bins_get_value (const HuNumberBins *self, int bin)
{
  int steps = bin - HU_KEY_BIN;
  double value = self->key + steps * self->step;

  /* In binary, 0.3 − 3 × 0.1 is not quite 0. */
  return steps != 0 && fabs (value) < self->step * ROUNDING ? 0 : value;
}
