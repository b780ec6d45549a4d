#include "base/random.h"
#include "tests/game/table.h"

static void
test_keeps_the_time_that_was_left (void)
{
  g_autoptr (Table) table = table_new (CHOICE, AUTO, 1);

  table_skip_to (table, HU_PHASE_ANSWERING);
  table_wait (table, 8400);
  table_crash (table);
  g_assert_cmpint (hu_game_get_paused (table->game), ==, HU_PAUSED_BY_TEACHER);

  table_seat (table, 0);
  table_wait (table, HU_MS_PER_HOUR);
  g_assert_cmpint (table_remaining (table), ==, 12000);
}

static void
test_leaves_five_seconds_and_the_points (void)
{
  g_autoptr (Table) table = table_new (CHOICE, AUTO, 2);

  table_skip_to (table, HU_PHASE_ANSWERING);
  table_wait (table, 5000);
  table_answer (table, 0, RIGHT);
  table_wait (table, 15500);
  table_crash (table);
  g_assert_cmpint (table_remaining (table), ==, 5000);

  table_seat (table, 1);
  table_do (table, HU_COMMAND_CONTINUE);
  table_wait (table, 5500);
  table_answer (table, 1, RIGHT);
  g_assert_cmpuint (table_standing (table, 0).score, ==, 750);
  g_assert_cmpuint (table_standing (table, 1).score, ==, 100);
}

static void
test_nobody_overtakes_an_earlier_answer (void)
{
  g_autoptr (Table) table = table_new (CHOICE, AUTO, 2);

  table_skip_to (table, HU_PHASE_ANSWERING);
  table_wait (table, 900);
  table_answer (table, 0, RIGHT);
  table_crash (table);
  table_seat (table, 1);
  table_do (table, HU_COMMAND_CONTINUE);
  table_answer (table, 1, RIGHT);
  g_assert_cmpuint (table_standing (table, 1).score, ==, table_standing (table, 0).score);
}

static void
test_a_lobby_is_not_paused (void)
{
  g_autoptr (Table) table = table_new (CHOICE, AUTO, 1);

  table_crash (table);
  g_assert_cmpint (hu_game_get_paused (table->game), ==, 0);
  g_assert_false (hu_game_is_online (table->game, 0));
}

/* A stored game holds only its seed, so it would resume with other questions if this changed. */
static void
test_the_shuffle_is_fixed (void)
{
  const guint expected[] = { 2, 7, 5, 0, 6, 1, 3, 4 };
  guint positions[G_N_ELEMENTS (expected)];

  hu_random_permute (2027, 3, positions, G_N_ELEMENTS (positions));
  g_assert_cmpmem (positions, sizeof positions, expected, sizeof expected);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/game/resuming/keeps-the-time-that-was-left",
                   test_keeps_the_time_that_was_left);
  g_test_add_func ("/game/resuming/leaves-five-seconds-and-the-points",
                   test_leaves_five_seconds_and_the_points);
  g_test_add_func ("/game/resuming/nobody-overtakes-an-earlier-answer",
                   test_nobody_overtakes_an_earlier_answer);
  g_test_add_func ("/game/resuming/a-lobby-is-not-paused", test_a_lobby_is_not_paused);
  g_test_add_func ("/game/resuming/the-shuffle-is-fixed", test_the_shuffle_is_fixed);

  return g_test_run ();
}
