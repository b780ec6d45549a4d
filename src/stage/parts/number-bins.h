#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* On each side of the key's bin. */
#define HU_BINS_A_SIDE 10
/* The first and the last hold whatever is off the scale. */
#define HU_N_BINS (2 * HU_BINS_A_SIDE + 3)
#define HU_KEY_BIN (HU_N_BINS / 2)

/* Numeric answers counted in even steps around the key, on a scale that wild guesses do not
 * stretch. */
typedef struct
{
  double key;
  double step; /* 1, 2 or 5 times a power of ten */
  guint right[HU_N_BINS];
  guint wrong[HU_N_BINS];
} HuNumberBins;

/* @tally holds HuTallyRows. */
HuNumberBins hu_number_bins_count (const GArray *tally, double key, double tolerance);
/* The value in the middle of @bin. */
double hu_number_bins_get_value (const HuNumberBins *self, int bin);

G_END_DECLS
