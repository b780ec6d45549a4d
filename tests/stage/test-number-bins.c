#include <float.h>
#include <math.h>

#include "quiz/tally.h"
#include "stage/parts/number-bins.h"

static HuNumberBins
count (double key, double tolerance, const double *values, guint n_values)
{
  g_autoptr (GArray) tally = hu_tally_new ();

  hu_tally_add (tally, "")->value = key;
  for (guint i = 0; i < n_values; i++)
    {
      HuTallyRow *row = hu_tally_add (tally, "");

      row->value = values[i];
      row->count = 1;
      row->correct = fabs (values[i] - key) <= tolerance;
    }
  return hu_number_bins_count (tally, key, tolerance);
}

static void
test_wild_guesses_stay_off_the_scale (void)
{
  const double values[] = { 1903, 1900, 1890, 1920, 1e30, 1e30, -1e30, 3 };
  HuNumberBins bins = count (1903, 5, values, G_N_ELEMENTS (values));

  g_assert_cmpfloat (bins.step, ==, 2);
  g_assert_cmpuint (bins.right[HU_KEY_BIN], ==, 1);
  g_assert_cmpuint (bins.wrong[0], ==, 2);
  g_assert_cmpuint (bins.wrong[HU_N_BINS - 1], ==, 2);
}

static void
test_a_lone_wild_guess (void)
{
  HuNumberBins bins = count (8, 0, (double[]){ 1e30 }, 1);

  g_assert_cmpfloat (bins.step, ==, 1);
  g_assert_cmpuint (bins.wrong[HU_N_BINS - 1], ==, 1);
}

static void
test_zero_is_exact (void)
{
  HuNumberBins bins = count (0.3, 0, (double[]){ 1.2 }, 1);

  g_assert_cmpfloat (hu_number_bins_get_value (&bins, HU_KEY_BIN - 3), ==, 0);
}

static void
test_extreme_keys (void)
{
  const double sizes[] = { 0, DBL_TRUE_MIN, 1e-30, 0.5, 1e30, DBL_MAX };
  const double values[] = { -DBL_MAX, 0, DBL_MAX };

  for (guint key = 0; key < G_N_ELEMENTS (sizes); key++)
    for (guint tolerance = 0; tolerance < G_N_ELEMENTS (sizes); tolerance++)
      for (guint n_values = 0; n_values <= G_N_ELEMENTS (values); n_values++)
        {
          HuNumberBins bins = count (sizes[key], sizes[tolerance], values, n_values);
          guint total = 0;

          for (guint bin = 0; bin < HU_N_BINS; bin++)
            total += bins.right[bin] + bins.wrong[bin];
          g_assert_true (isfinite (bins.step) && bins.step > 0);
          g_assert_cmpuint (total, ==, n_values);
        }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/number-bins/wild-guesses", test_wild_guesses_stay_off_the_scale);
  g_test_add_func ("/number-bins/lone-wild-guess", test_a_lone_wild_guess);
  g_test_add_func ("/number-bins/zero-is-exact", test_zero_is_exact);
  g_test_add_func ("/number-bins/extreme-keys", test_extreme_keys);
  return g_test_run ();
}
