#include "game/scoring.h"
#include "tests/game/table.h"

#define FOUR CHOICE "," CHOICE "," CHOICE "," CHOICE

/* Seat 0 plays the next question; NULL gives no answer. Returns the points. */
static guint
play (Table *table, const char *value, gint64 after_ms)
{
  table_skip_to (table, HU_PHASE_ANSWERING);
  table_wait (table, after_ms);
  if (value != NULL)
    table_answer (table, 0, value);
  else
    table_do (table, HU_COMMAND_NEXT);

  g_assert_cmpint (table_phase (table), ==, HU_PHASE_RESULT);
  return hu_standings_get_mark (hu_game_get_standings (table->game),
                                hu_game_get_round (table->game), 0)
    .points;
}

static void
test_speed (void)
{
  static const guint cases[][2] = {
    { 0, 1000 },    { 10, 1000 },   { 11, 999 },    { 5000, 750 },  { 10000, 500 },
    { 17980, 101 }, { 19000, 100 }, { 20000, 100 }, { 20999, 100 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Table) table = table_new (CHOICE, MANUAL, 1);

      g_assert_cmpuint (play (table, RIGHT, cases[i][0]), ==, cases[i][1]);
    }
}

static void
test_streak (void)
{
  g_autoptr (Table) table = table_new (FOUR "," FOUR "," FOUR, MANUAL, 1);

  g_assert_cmpuint (play (table, RIGHT, 5000), ==, 750);
  g_assert_cmpuint (play (table, RIGHT, 4000), ==, 900);
  g_assert_cmpuint (play (table, RIGHT, 7000), ==, 800);
  g_assert_cmpuint (table_standing (table, 0).score, ==, 2450);
  g_assert_cmpuint (play (table, RIGHT, 0), ==, 1200);
  g_assert_cmpuint (play (table, RIGHT, 0), ==, 1250);
  g_assert_cmpuint (play (table, RIGHT, 0), ==, 1250);
  g_assert_cmpuint (table_standing (table, 0).streak, ==, 6);

  g_assert_cmpuint (play (table, WRONG, 0), ==, 0);
  g_assert_cmpuint (play (table, RIGHT, 0), ==, 1000);
  g_assert_cmpuint (play (table, NULL, 0), ==, 0);
  g_assert_cmpuint (play (table, RIGHT, 0), ==, 1000);
}

static void
test_weights (void)
{
  g_autoptr (Table) table =
    table_new (CHOICE_WITH (",'weight':2") "," CHOICE_WITH (",'weight':0") "," CHOICE_WITH (
                 ",'weight':0") "," CHOICE_WITH (",'weight':2"),
               MANUAL, 1);

  g_assert_cmpuint (play (table, RIGHT, 5000), ==, 1500);
  g_assert_cmpuint (play (table, WRONG, 0), ==, 0);
  g_assert_cmpuint (play (table, RIGHT, 0), ==, 0);
  g_assert_cmpuint (table_standing (table, 0).streak, ==, 1);
  g_assert_cmpuint (play (table, RIGHT, 5000), ==, 1600);
}

static void
test_partial_credit (void)
{
  guint streak = 3;

  g_assert_cmpuint (hu_scoring_mark (HU_SCORING_SPEED, 0.5, 1, 751, &streak).points, ==, 376);
  g_assert_cmpuint (streak, ==, 0);
}

static void
test_accuracy (void)
{
  g_autoptr (Table) table =
    table_new (FOUR, (HuGameOptions){ HU_PACE_MANUAL, HU_SCORING_ACCURACY, .max_players = 1 }, 1);

  g_assert_cmpuint (play (table, RIGHT, 19000), ==, 1000);
  g_assert_cmpuint (play (table, RIGHT, 3000), ==, 1000);
  g_assert_cmpuint (play (table, WRONG, 0), ==, 0);
}

static void
test_untimed (void)
{
  g_autoptr (Table) table = table_new (CHOICE_WITH (",'seconds':0"), MANUAL, 1);

  g_assert_cmpuint (play (table, RIGHT, HU_MS_PER_HOUR), ==, 1000);
}

static void
test_added_time_counts_for_everyone (void)
{
  g_autoptr (Table) table = table_new (CHOICE, MANUAL, 2);

  table_skip_to (table, HU_PHASE_ANSWERING);
  table_wait (table, 10000);
  table_answer (table, 0, RIGHT);
  g_assert_true (table_try (table, (HuCommand){ HU_COMMAND_ADD_TIME, .seconds = 20 }));
  g_assert_cmpint (table_remaining (table), ==, 30000);
  table_wait (table, 20000);
  table_answer (table, 1, RIGHT);

  g_assert_cmpuint (table_standing (table, 0).score, ==, 750);
  g_assert_cmpuint (table_standing (table, 1).score, ==, 250);
}

static void
test_pauses_do_not_count (void)
{
  g_autoptr (Table) table = table_new (CHOICE, MANUAL, 1);

  table_skip_to (table, HU_PHASE_ANSWERING);
  table_wait (table, 2500);
  table_do (table, HU_COMMAND_PAUSE);
  table_wait (table, HU_MS_PER_HOUR);
  table_do (table, HU_COMMAND_CONTINUE);
  table_wait (table, 2500);
  table_answer (table, 0, RIGHT);
  g_assert_cmpuint (table_standing (table, 0).score, ==, 750);
}

static void
test_shared_ranks (void)
{
  g_autoptr (Table) table = table_new (FOUR, MANUAL, 4);
  const guint ranks[] = { 2, 4, 1, 2 };

  table_skip_to (table, HU_PHASE_ANSWERING);
  table_answer (table, 2, RIGHT);
  table_wait (table, 1000);
  table_answer (table, 0, RIGHT);
  table_answer (table, 3, RIGHT);
  table_answer (table, 1, WRONG);
  for (guint seat = 0; seat < G_N_ELEMENTS (ranks); seat++)
    g_assert_cmpuint (table_standing (table, seat).rank, ==, ranks[seat]);

  table_seat (table, 4);
  g_assert_cmpuint (table_standing (table, 4).rank, ==, 4);

  table_skip_to (table, HU_PHASE_ANSWERING);
  table_answer (table, 3, RIGHT);
  table_skip_to (table, HU_PHASE_RESULT);
  g_assert_cmpuint (table_standing (table, 3).rank, ==, 1);
  g_assert_cmpuint (table_standing (table, 3).previous_rank, ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/game/points/speed", test_speed);
  g_test_add_func ("/game/points/streak", test_streak);
  g_test_add_func ("/game/points/weights", test_weights);
  g_test_add_func ("/game/points/partial-credit", test_partial_credit);
  g_test_add_func ("/game/points/accuracy", test_accuracy);
  g_test_add_func ("/game/points/untimed", test_untimed);
  g_test_add_func ("/game/points/added-time-counts-for-everyone",
                   test_added_time_counts_for_everyone);
  g_test_add_func ("/game/points/pauses-do-not-count", test_pauses_do_not_count);
  g_test_add_func ("/game/points/shared-ranks", test_shared_ranks);

  return g_test_run ();
}
