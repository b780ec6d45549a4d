#include "stage/parts/confetti.h"

#include <math.h>

#define N_PIECES 70
#define MIN_FALL_MS 2200
#define MAX_FALL_MS 3400
#define SWAY 26
#define PIECE_WIDTH 10
#define PIECE_HEIGHT 18

void
hu_confetti_snapshot (GtkSnapshot *snapshot, const graphene_rect_t *area, double ms)
{
  static const GdkRGBA colors[] = {
    { 1.00f, 0.78f, 0.24f, 1 }, { 0.25f, 0.52f, 0.95f, 1 }, { 0.92f, 0.38f, 0.20f, 1 },
    { 0.10f, 0.68f, 0.48f, 1 }, { 0.66f, 0.38f, 0.90f, 1 },
  };
  /* The same seed gives every frame the same pieces, so nothing needs keeping. */
  g_autoptr (GRand) random = g_rand_new_with_seed (0);

  for (guint i = 0; i < N_PIECES; i++)
    {
      double start = g_rand_double_range (random, 0, HU_CONFETTI_MS - MAX_FALL_MS);
      double fallen = (ms - start) / g_rand_double_range (random, MIN_FALL_MS, MAX_FALL_MS);
      double turn = g_rand_double_range (random, -12, 12) * fallen + i;
      double x = g_rand_double (random) * area->size.width + SWAY * sin (turn);
      double y = fallen * (area->size.height + 2 * PIECE_HEIGHT) - PIECE_HEIGHT;

      if (fallen <= 0 || fallen >= 1)
        continue;

      gtk_snapshot_save (snapshot);
      gtk_snapshot_translate (snapshot,
                              &GRAPHENE_POINT_INIT (area->origin.x + x, area->origin.y + y));
      gtk_snapshot_rotate (snapshot, (float) (turn * 180 / G_PI));
      gtk_snapshot_append_color (
        snapshot, &colors[i % G_N_ELEMENTS (colors)],
        &GRAPHENE_RECT_INIT (-PIECE_WIDTH / 2.0, -PIECE_HEIGHT / 2.0, PIECE_WIDTH, PIECE_HEIGHT));
      gtk_snapshot_restore (snapshot);
    }
}
