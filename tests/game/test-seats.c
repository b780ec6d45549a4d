#include "tests/game/table.h"

#define assert_join(table, expected, ...)                                                          \
  g_assert_cmpint (table_join (table, (HuJoin){ __VA_ARGS__ }), ==, expected)

static const char *
get_name (Table *table, guint seat)
{
  return hu_record_get_seat (hu_game_get_record (table->game), seat)->name;
}

static void
test_a_token_always_gets_its_seat (void)
{
  g_autoptr (Table) table = table_new (CHOICE "," CHOICE, (HuGameOptions){ .max_players = 1 }, 1);

  table_do (table, HU_COMMAND_LOCK);
  do
    {
      table_do (table, HU_COMMAND_NEXT);
      assert_join (table, HU_ACCEPTED, "t0", "Someone else");
      assert_join (table, HU_ACCEPTED, "t0", NULL);
    }
  while (table_phase (table) != HU_PHASE_FINISHED);

  g_assert_cmpstr (get_name (table, 0), ==, "P0");
  g_assert_cmpuint (hu_game_get_counts (table->game).players, ==, 1);
  assert_join (table, HU_REFUSAL_NO_ROOM, "new", "Late");
}

static void
test_the_door (void)
{
  g_autoptr (Table) table = table_new (CHOICE, (HuGameOptions){ .max_players = 2 }, 1);

  assert_join (table, HU_REFUSAL_NAME_INVALID, "a", "  ");
  assert_join (table, HU_REFUSAL_NAME_INVALID, "a", NULL);
  assert_join (table, HU_REFUSAL_NAME_TAKEN, "a", " ｐ0 ");
  table_do (table, HU_COMMAND_LOCK);
  assert_join (table, HU_REFUSAL_ROOM_LOCKED, "a", "Ana");
  table_do (table, HU_COMMAND_UNLOCK);
  assert_join (table, HU_ACCEPTED, "a", "Ana");
  assert_join (table, HU_REFUSAL_ROOM_FULL, "b", "Bo");

  hu_game_leave (table->game, 1, table->now);
  assert_join (table, HU_ACCEPTED, "b", "Bo");
  assert_join (table, HU_REFUSAL_ROOM_FULL, "a", "Ana");
}

static void
test_reclaiming (void)
{
  g_autoptr (Table) table = table_new (CHOICE, MANUAL, 2);

  table_skip_to (table, HU_PHASE_ANSWERING);
  table_answer (table, 0, RIGHT);
  table_do (table, HU_COMMAND_LOCK);
  assert_join (table, HU_REFUSAL_AWAITING_APPROVAL, "new", "p0", .reclaim = TRUE);
  hu_game_set_online (table->game, 0, FALSE, table->now);
  assert_join (table, HU_REFUSAL_AWAITING_APPROVAL, "new", "p0");
  assert_join (table, HU_REFUSAL_NAME_TAKEN, "new", "p0", .approved = TRUE);
  assert_join (table, HU_ACCEPTED, "new", "p0", .reclaim = TRUE, .approved = TRUE);

  g_assert_false (hu_game_has_token (table->game, "t0"));
  g_assert_cmpint (table_answer_to (table, 0, 0, WRONG), ==, HU_REFUSAL_ALREADY_ANSWERED);
}

static void
test_removal (void)
{
  g_autoptr (Table) table = table_new (CHOICE, MANUAL, 2);

  table_skip_to (table, HU_PHASE_ANSWERING);
  table_answer (table, 0, RIGHT);
  table_answer (table, 1, WRONG);
  g_assert_true (table_try (table, (HuCommand){ HU_COMMAND_REMOVE, .seat = 0 }));
  g_assert_false (table_try (table, (HuCommand){ HU_COMMAND_REMOVE, .seat = 0 }));
  g_assert_cmpuint (table_standing (table, 1).rank, ==, 1);

  table_crash (table);
  assert_join (table, HU_REFUSAL_REMOVED, "t0", "P0");
  assert_join (table, HU_ACCEPTED, "t1", "P1");
  assert_join (table, HU_REFUSAL_AWAITING_APPROVAL, "new", "P0");
  assert_join (table, HU_ACCEPTED, "new", "P0", .approved = TRUE);
  g_assert_cmpuint (table_standing (table, 2).score, ==, 0);
}

static void
test_removing_the_last_minute (void)
{
  g_autoptr (Table) table = table_new (CHOICE, MANUAL, 2);

  table_wait (table, 1);
  table_seat (table, 2);
  table_wait (table, 60000);
  table_seat (table, 0);
  table_seat (table, 3);
  table_do (table, HU_COMMAND_REMOVE_RECENT);

  assert_join (table, HU_ACCEPTED, "t0");
  assert_join (table, HU_ACCEPTED, "t1");
  assert_join (table, HU_REFUSAL_REMOVED, "t2");
  assert_join (table, HU_REFUSAL_REMOVED, "t3");
  g_assert_false (table_try (table, (HuCommand){ HU_COMMAND_REMOVE_RECENT }));
}

static void
test_renaming (void)
{
  g_autoptr (Table) table = table_new (CHOICE, MANUAL, 2);

  g_assert_false (table_try (table, (HuCommand){ HU_COMMAND_RENAME, .seat = 0, .name = "p1" }));
  g_assert_false (table_try (table, (HuCommand){ HU_COMMAND_RENAME, .seat = 0, .name = "" }));
  g_assert_true (table_try (table, (HuCommand){ HU_COMMAND_RENAME, .seat = 0, .name = " Ana " }));
  g_assert_cmpstr (get_name (table, 0), ==, "Ana");
  assert_join (table, HU_REFUSAL_NAME_TAKEN, "new", "ANA");
}

static void
test_leaving_keeps_points (void)
{
  g_autoptr (Table) table = table_new (CHOICE, MANUAL, 3);

  hu_game_leave (table->game, 2, table->now);
  table_skip_to (table, HU_PHASE_ANSWERING);
  table_answer (table, 0, RIGHT);
  hu_game_leave (table->game, 0, table->now);
  table_skip_to (table, HU_PHASE_FINISHED);

  g_assert_cmpuint (table_standing (table, 0).score, ==, 1000);
  g_assert_cmpuint (hu_standings_get_n_places (hu_game_get_standings (table->game)), ==, 2);
}

static void
test_aliases (void)
{
  g_autoptr (Table) table =
    table_new (CHOICE, (HuGameOptions){ .aliases = TRUE, .max_players = 200 }, 200);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  g_autofree char *view = NULL;

  for (guint seat = 0; seat < 200; seat++)
    g_assert_true (g_hash_table_add (seen, (gpointer) hu_game_get_shown_name (table->game, seat)));

  table_do (table, HU_COMMAND_SHOW_NAMES);
  table_skip_to (table, HU_PHASE_ANSWERING);
  table_answer (table, 0, RIGHT);
  table_skip_to (table, HU_PHASE_FINISHED);
  view = table_view_text (table, 1);
  g_assert_null (strstr (view, "P0"));
  g_assert_nonnull (strstr (view, hu_game_get_alias (table->game, 0)));
}

static void
test_carrying_seats (void)
{
  g_autoptr (Table) first = table_new (CHOICE, MANUAL, 3);
  g_autoptr (Table) second = table_new (CHOICE, MANUAL, 0);

  table_skip_to (first, HU_PHASE_ANSWERING);
  table_answer (first, 0, RIGHT);
  hu_game_set_online (first->game, 1, FALSE, first->now);
  g_assert_true (table_try (first, (HuCommand){ HU_COMMAND_REMOVE, .seat = 2 }));
  table_do (first, HU_COMMAND_END);

  hu_game_carry_seats (second->game, first->game, second->now);
  g_assert_cmpuint (hu_game_get_counts (second->game).players, ==, 2);
  g_assert_cmpuint (hu_game_get_counts (second->game).online, ==, 1);
  g_assert_cmpuint (table_standing (second, 0).score, ==, 0);

  table_crash (second);
  assert_join (second, HU_ACCEPTED, "t1");
  assert_join (second, HU_REFUSAL_REMOVED, "t2");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/game/seats/a-token-always-gets-its-seat", test_a_token_always_gets_its_seat);
  g_test_add_func ("/game/seats/the-door", test_the_door);
  g_test_add_func ("/game/seats/reclaiming", test_reclaiming);
  g_test_add_func ("/game/seats/removal", test_removal);
  g_test_add_func ("/game/seats/removing-the-last-minute", test_removing_the_last_minute);
  g_test_add_func ("/game/seats/renaming", test_renaming);
  g_test_add_func ("/game/seats/leaving-keeps-points", test_leaving_keeps_points);
  g_test_add_func ("/game/seats/aliases", test_aliases);
  g_test_add_func ("/game/seats/carrying-seats", test_carrying_seats);

  return g_test_run ();
}
