#include "game/host-view.h"
#include "tests/game/table.h"

static void
assert_lasts (Table *table, HuPhase phase, gint64 ms)
{
  g_assert_cmpint (table_phase (table), ==, phase);
  table_wait (table, ms - 1);
  g_assert_cmpint (table_phase (table), ==, phase);
  table_wait (table, 1);
  g_assert_cmpint (table_phase (table), !=, phase);
}

static void
test_auto_pace (void)
{
  g_autoptr (Table) table =
    table_new (CHOICE "," CHOICE_WITH (",'seconds':7,'explanation':'Ten chars.'"), AUTO, 1);

  table_wait (table, 10 * HU_MS_PER_HOUR);
  table_do (table, HU_COMMAND_START);
  assert_lasts (table, HU_PHASE_COUNTDOWN, 3000);
  assert_lasts (table, HU_PHASE_QUESTION, 5000);
  assert_lasts (table, HU_PHASE_ANSWERING, 21000);
  assert_lasts (table, HU_PHASE_RESULT, 5000);
  assert_lasts (table, HU_PHASE_LEADERBOARD, 4000);
  assert_lasts (table, HU_PHASE_QUESTION, 5000);
  assert_lasts (table, HU_PHASE_ANSWERING, 8000);
  assert_lasts (table, HU_PHASE_RESULT, 5600);
  g_assert_cmpint (table_phase (table), ==, HU_PHASE_FINISHED);
  g_assert_cmpint (hu_game_get_deadline (table->game), ==, HU_NEVER);
}

static void
test_reading_time (void)
{
  static const guint cases[][2] = { { 1, 5000 }, { 120, 7200 }, { 4000, 10000 } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strnfill (cases[i][0], 'x');
      g_autofree char *question =
        g_strdup_printf ("{'kind':'boolean','correct':true,'text':'%s'}", text);
      g_autoptr (Table) table = table_new (question, MANUAL, 1);

      table_skip_to (table, HU_PHASE_QUESTION);
      assert_lasts (table, HU_PHASE_QUESTION, cases[i][1]);
    }
}

static void
test_manual_pace (void)
{
  g_autoptr (Table) table = table_new (CHOICE "," CHOICE, MANUAL, 1);
  const HuPhase stops[] = { HU_PHASE_RESULT, HU_PHASE_LEADERBOARD, HU_PHASE_RESULT,
                            HU_PHASE_FINISHED };

  for (guint i = 0; i < G_N_ELEMENTS (stops); i++)
    {
      table_do (table, HU_COMMAND_NEXT);
      table_wait (table, HU_MS_PER_HOUR);
      g_assert_cmpint (table_phase (table), ==, stops[i]);
      g_assert_cmpint (table_remaining (table), ==, HU_UNTIMED);
    }
}

static void
test_pause_stops_every_clock (void)
{
  for (HuPhase phase = HU_PHASE_COUNTDOWN; phase <= HU_PHASE_LEADERBOARD; phase++)
    {
      g_autoptr (Table) table = table_new (CHOICE "," CHOICE, AUTO, 1);
      gint64 remaining;

      table_skip_to (table, phase);
      table_wait (table, 1234);
      remaining = table_remaining (table);
      table_do (table, HU_COMMAND_PAUSE);
      table_wait (table, HU_MS_PER_HOUR);
      g_assert_cmpint (table_remaining (table), ==, remaining);
      table_do (table, HU_COMMAND_CONTINUE);
      assert_lasts (table, phase, remaining + (phase == HU_PHASE_ANSWERING ? 1000 : 0));
    }
}

static void
test_end_and_cancel (void)
{
  for (HuPhase phase = HU_PHASE_LOBBY; phase <= HU_PHASE_LEADERBOARD; phase++)
    for (guint cancel = 0; cancel < 2; cancel++)
      {
        g_autoptr (Table) table = table_new (CHOICE "," CHOICE, AUTO, 2);

        while (table_phase (table) != phase)
          {
            table_do (table, HU_COMMAND_NEXT);
            if (table_phase (table) == HU_PHASE_ANSWERING)
              table_answer (table, 0, RIGHT);
          }

        table_do (table, cancel ? HU_COMMAND_CANCEL : HU_COMMAND_END);
        g_assert_cmpint (table_phase (table), ==, cancel ? HU_PHASE_CANCELLED : HU_PHASE_FINISHED);
        if (!cancel)
          g_assert_cmpuint (table_standing (table, 0).score, ==,
                            phase >= HU_PHASE_ANSWERING ? 1000 : 0);
        for (HuCommandType type = HU_COMMAND_START; type <= HU_COMMAND_CANCEL; type++)
          g_assert_false (table_try (table, (HuCommand){ type, .seconds = 5 }));
      }
}

static void
test_commands_out_of_place (void)
{
  g_autoptr (Table) table = table_new (CHOICE_WITH (",'seconds':0") "," CHOICE, MANUAL, 1);
  HuCommand add_time = { HU_COMMAND_ADD_TIME, .seconds = 10 };

  g_assert_false (table_try (table, (HuCommand){ HU_COMMAND_PAUSE }));
  table_skip_to (table, HU_PHASE_ANSWERING);
  g_assert_false (table_try (table, (HuCommand){ HU_COMMAND_START }));
  g_assert_false (table_try (table, add_time));

  table_skip_to (table, HU_PHASE_QUESTION);
  g_assert_false (table_try (table, (HuCommand){ HU_COMMAND_ADD_TIME, .seconds = 0 }));
  g_assert_true (table_try (table, add_time));
  assert_lasts (table, HU_PHASE_QUESTION, 5000);
  assert_lasts (table, HU_PHASE_ANSWERING, 31000);
}

static void
test_early_close (void)
{
  g_autoptr (Table) table = table_new (CHOICE "," CHOICE "," CHOICE, MANUAL, 3);

  table_skip_to (table, HU_PHASE_ANSWERING);
  hu_game_set_online (table->game, 1, FALSE, table->now);
  hu_game_leave (table->game, 2, table->now);

  /* Seat 1 is waited for in the question that it dropped out of, and in the next. */
  for (guint round = 0; round < 2; round++)
    {
      table_answer (table, 0, RIGHT);
      g_assert_cmpint (table_phase (table), ==, HU_PHASE_ANSWERING);
      g_assert_cmpuint (hu_game_get_counts (table->game).reconnecting, ==, 1);
      table_skip_to (table, HU_PHASE_ANSWERING);
    }

  g_assert_cmpuint (hu_game_get_counts (table->game).reconnecting, ==, 0);
  table_answer (table, 0, RIGHT);
  g_assert_cmpint (table_phase (table), ==, HU_PHASE_RESULT);
}

static void
test_removing_the_last_to_answer_closes (void)
{
  g_autoptr (Table) table = table_new (CHOICE, MANUAL, 2);

  table_skip_to (table, HU_PHASE_ANSWERING);
  table_answer (table, 0, RIGHT);
  g_assert_true (table_try (table, (HuCommand){ HU_COMMAND_REMOVE, .seat = 1 }));
  g_assert_cmpint (table_phase (table), ==, HU_PHASE_RESULT);
}

static void
test_pauses_when_every_phone_is_gone (void)
{
  g_autoptr (Table) table = table_new (CHOICE, AUTO, 2);

  table_skip_to (table, HU_PHASE_ANSWERING);
  hu_game_set_online (table->game, 0, FALSE, table->now);
  table_wait (table, 1000);
  hu_game_set_online (table->game, 1, FALSE, table->now);
  table_wait (table, 4999);
  g_assert_cmpint (hu_game_get_paused (table->game), ==, 0);
  table_wait (table, HU_MS_PER_HOUR);
  g_assert_cmpint (hu_game_get_paused (table->game), ==, HU_PAUSED_FOR_PHONES);

  table_seat (table, 0);
  g_assert_cmpint (hu_game_get_paused (table->game), ==, 0);
  g_assert_cmpint (table_remaining (table), ==, 14000);
}

static void
test_each_pause_needs_its_own_cure (void)
{
  g_autoptr (Table) table = table_new (CHOICE, AUTO, 1);

  table_skip_to (table, HU_PHASE_ANSWERING);
  hu_game_set_storage_failing (table->game, TRUE, table->now);
  table_do (table, HU_COMMAND_CONTINUE);
  g_assert_cmpint (hu_game_get_paused (table->game), ==, HU_PAUSED_FOR_STORAGE);

  table_do (table, HU_COMMAND_PAUSE);
  hu_game_set_storage_failing (table->game, FALSE, table->now);
  table_seat (table, 0);
  g_assert_cmpint (hu_game_get_paused (table->game), ==, HU_PAUSED_BY_TEACHER);
}

static void
test_expiry (void)
{
  g_autoptr (Table) empty = table_new (CHOICE, AUTO, 0);
  g_autoptr (Table) paused = table_new (CHOICE, AUTO, 1);

  assert_lasts (empty, HU_PHASE_LOBBY, 2 * HU_MS_PER_HOUR);
  g_assert_cmpint (table_phase (empty), ==, HU_PHASE_CANCELLED);

  table_skip_to (paused, HU_PHASE_ANSWERING);
  table_do (paused, HU_COMMAND_PAUSE);
  assert_lasts (paused, HU_PHASE_ANSWERING, HU_MS_PER_HOUR * 24 * 7);
  g_assert_cmpint (table_phase (paused), ==, HU_PHASE_FINISHED);
}

static void
test_a_stalled_host_skips_nothing (void)
{
  g_autoptr (Table) table = table_new (CHOICE, AUTO, 1);

  table_skip_to (table, HU_PHASE_QUESTION);
  table->now += HU_MS_PER_HOUR;
  hu_game_advance (table->game, table->now);
  assert_lasts (table, HU_PHASE_ANSWERING, 21000);
}

static void
test_no_points_means_not_listed (void)
{
  g_autoptr (Table) table = table_new (CHOICE, MANUAL, 2);
  g_autoptr (HuHostView) view = NULL;

  table_skip_to (table, HU_PHASE_ANSWERING);
  table_answer (table, 1, RIGHT);
  table_skip_to (table, HU_PHASE_FINISHED);
  view = hu_host_view_new (table->game, table->now);
  g_assert_cmpuint (view->leaders->len, ==, 1);
  g_assert_cmpuint (view->n_more_tied, ==, 0);
}

static void
test_host_view (void)
{
  g_autoptr (Table) table = table_new (CHOICE "," CHOICE, MANUAL, 12);
  g_autoptr (HuHostView) answering = NULL;
  g_autoptr (HuHostView) result = NULL;
  g_autoptr (HuHostView) leaderboard = NULL;

  table_skip_to (table, HU_PHASE_ANSWERING);
  answering = hu_host_view_new (table->game, table->now);
  g_assert_null (answering->tally);
  g_assert_cmpint (hu_host_view_get_remaining_ms (answering, table->now + 1500), ==, 18500);

  for (guint seat = 0; seat < 12; seat++)
    table_answer (table, seat, seat == 0 ? WRONG : RIGHT);
  result = hu_host_view_new (table->game, table->now);
  g_assert_cmpuint (g_array_index (result->tally, HuTallyRow, 1).count, ==, 11);
  g_assert_true (g_array_index (result->tally, HuTallyRow, 1).correct);

  table_do (table, HU_COMMAND_NEXT);
  leaderboard = hu_host_view_new (table->game, table->now);
  g_assert_cmpuint (leaderboard->leaders->len, ==, 10);
  g_assert_cmpuint (leaderboard->n_more_tied, ==, 1);
  g_assert_cmpstr (g_array_index (leaderboard->leaders, HuLeader, 0).name, ==, "P1");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/game/phases/auto-pace", test_auto_pace);
  g_test_add_func ("/game/phases/reading-time", test_reading_time);
  g_test_add_func ("/game/phases/manual-pace", test_manual_pace);
  g_test_add_func ("/game/phases/pause-stops-every-clock", test_pause_stops_every_clock);
  g_test_add_func ("/game/phases/end-and-cancel", test_end_and_cancel);
  g_test_add_func ("/game/phases/commands-out-of-place", test_commands_out_of_place);
  g_test_add_func ("/game/phases/early-close", test_early_close);
  g_test_add_func ("/game/phases/removing-the-last-to-answer-closes",
                   test_removing_the_last_to_answer_closes);
  g_test_add_func ("/game/phases/pauses-when-every-phone-is-gone",
                   test_pauses_when_every_phone_is_gone);
  g_test_add_func ("/game/phases/each-pause-needs-its-own-cure",
                   test_each_pause_needs_its_own_cure);
  g_test_add_func ("/game/phases/expiry", test_expiry);
  g_test_add_func ("/game/phases/a-stalled-host-skips-nothing", test_a_stalled_host_skips_nothing);
  g_test_add_func ("/game/phases/no-points-means-not-listed", test_no_points_means_not_listed);
  g_test_add_func ("/game/phases/host-view", test_host_view);

  return g_test_run ();
}
