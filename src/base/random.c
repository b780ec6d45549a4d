#include "base/random.h"

void
hu_random_permute (guint32 seed, guint32 stream, guint *positions, guint length)
{
  const guint32 key[] = { seed, stream };
  g_autoptr (GRand) generator = g_rand_new_with_seed_array (key, G_N_ELEMENTS (key));

  for (guint i = 0; i < length; i++)
    {
      /* Only g_rand_int() is plain Mersenne Twister; the ranged calls have changed before. */
      guint other = g_rand_int (generator) % (i + 1);

      positions[i] = i;
      positions[i] = positions[other];
      positions[other] = i;
    }
}
