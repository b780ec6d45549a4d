/* Plays games by chance, and checks what must hold after every move. Repeat a run with --seed. */

#include <math.h>

#include "tests/game/table.h"

#define N_GAMES 3000
#define N_MOVES 70
#define MOST_SEATS 6

static guint
pick (guint count)
{
  return g_test_rand_int_range (0, (int) count);
}

static Table *
new_table (void)
{
  g_autoptr (GString) questions = g_string_new (NULL);
  HuGameOptions options = { pick (2), pick (2), (int) pick (2), (int) pick (2), MOST_SEATS };

  for (guint i = 1 + pick (4); i > 0; i--)
    {
      if (pick (2))
        g_string_append_printf (
          questions, "{'kind':'choice','options':['a','b','c'],'correct':[%u]", pick (3));
      else
        g_string_append_printf (questions, "{'kind':'boolean','correct':%s",
                                pick (2) ? "true" : "false");
      g_string_append_printf (questions,
                              ",'text':'?','explanation':'Secret','seconds':%u,'weight':%u}%s",
                              pick (4) * 5, pick (3), i > 1 ? "," : "");
    }
  return table_new (questions->str, options, pick (4));
}

static void
move_player (Table *table, guint seat)
{
  static const char *const values[] = { "0", "1", "2", "true", "false", "9" };
  const HuRecord *record = hu_game_get_record (table->game);
  guint question = pick (8) > 0 && record->rounds->len > 0 ? record->rounds->len - 1 : pick (4);
  guint move = pick (12);

  if (!hu_game_is_online (table->game, seat))
    table_join (table, (HuJoin){ hu_record_get_seat (record, seat)->token });
  else if (move == 0)
    hu_game_leave (table->game, seat, table->now);
  else if (move == 1)
    hu_game_set_online (table->game, seat, FALSE, table->now);
  else
    table_answer_to (table, seat, question, values[pick (G_N_ELEMENTS (values))]);
}

static void
make_move (Table *table)
{
  guint n_seats = hu_game_get_record (table->game)->seats->len;
  g_autofree char *name = g_strdup_printf ("N%u", pick (MOST_SEATS));
  g_autofree char *token = g_strdup_printf ("k%u", pick (1000));
  guint move = pick (100);

  if (move < 50 && n_seats > 0)
    move_player (table, pick (n_seats));
  else if (move < 68)
    table_wait (table, pick (6000));
  else if (move < 80)
    table_try (table, (HuCommand){ HU_COMMAND_NEXT });
  else if (move < 87)
    table_try (table, (HuCommand){ HU_COMMAND_CONTINUE });
  else if (move < 92)
    table_join (table, (HuJoin){ token, name, (int) pick (2), (int) pick (2) });
  else if (move < 98)
    table_try (table,
               (HuCommand){ pick (HU_COMMAND_UNSTRIKE + 1), pick (9), pick (MOST_SEATS), name });
  else if (move == 98)
    hu_game_set_storage_failing (table->game, pick (3) == 0, table->now);
  else
    table_crash (table);
}

/* The rules of "Points", written a second time. */
static guint
calculate_score (const HuRecord *record, const HuStandings *standings, guint seat)
{
  gboolean speed = record->options.scoring == HU_SCORING_SPEED;
  guint score = 0;
  guint streak = 0;

  for (guint round = 0; round < hu_standings_get_n_rounds (standings); round++)
    {
      const HuAnswer *answer = hu_record_get_answer (record, round, seat);
      double limit = (double) hu_record_get_round (record, round)->limit_ms;
      guint weight = hu_record_get_question (record, round)->weight;
      HuMark mark = hu_standings_get_mark (standings, round, seat);
      guint points = 0;

      if (weight > 0)
        streak = mark.credit == 1 ? streak + 1 : 0;
      if (weight > 0 && streak > 0)
        points =
          weight * (speed && limit > 0
                      ? MAX (100, lround (1000 * (limit - (double) answer->response_ms) / limit))
                      : 1000);
      if (weight > 0 && streak > 1 && speed)
        points += MIN (50 * streak, 250);

      g_assert_cmpuint (mark.points, ==, points);
      score += points;
    }
  return score;
}

static void
check_standings (const Table *table)
{
  const HuRecord *record = hu_game_get_record (table->game);
  const HuStandings *standings = hu_game_get_standings (table->game);
  g_autoptr (HuStandings) replayed = hu_standings_new (table->saved, HU_ROUND_CLOSED);

  for (guint seat = 0; seat < record->seats->len; seat++)
    {
      HuStanding standing = table_standing (table, seat);
      guint n_better = 0;

      for (guint other = 0; other < record->seats->len; other++)
        n_better += hu_record_is_ranked (record, other) &&
                    table_standing (table, other).score > standing.score;

      g_assert_cmpuint (standing.score, ==, calculate_score (record, standings, seat));
      g_assert_cmpuint (standing.score, ==, hu_standings_get (replayed, seat).score);
      if (hu_record_is_ranked (record, seat))
        g_assert_cmpuint (standing.rank, ==, n_better + 1);
    }
}

static void
check_counts (const Table *table)
{
  const HuRecord *record = hu_game_get_record (table->game);
  HuCounts counts = hu_game_get_counts (table->game);

  for (guint seat = 0; seat < record->seats->len; seat++)
    {
      gboolean playing = hu_record_get_seat (record, seat)->state == HU_SEAT_ACTIVE;

      counts.players -= playing;
      counts.online -= hu_game_is_online (table->game, seat);
      counts.answered -= playing && record->rounds->len > 0 &&
                         hu_record_get_answer (record, record->rounds->len - 1, seat);
      counts.ranked -= hu_record_is_ranked (record, seat);
    }
  g_assert_cmpuint (counts.players | counts.online | counts.answered | counts.ranked, ==, 0);
}

static void
check_secrecy (const Table *table)
{
  static const char *const secrets[] = { "Secret",       "\"solution\"",  "\"credit\"",
                                         "\"points\"",   "\"correct\":[", "\"correct\":t",
                                         "\"correct\":f" };
  const HuRecord *record = hu_game_get_record (table->game);
  HuPhase phase = table_phase (table);
  g_autofree char *view = NULL;

  if (record->seats->len == 0 || (phase >= HU_PHASE_RESULT && phase != HU_PHASE_CANCELLED))
    return;

  view = table_view_text (table, pick (record->seats->len));
  for (guint i = 0; i < G_N_ELEMENTS (secrets); i++)
    g_assert_null (strstr (view, secrets[i]));
  g_assert_true ((strstr (view, "\"options\"") != NULL) == (phase == HU_PHASE_ANSWERING));

  if (hu_phase_has_question (phase))
    g_assert_cmpuint (hu_standings_get_n_rounds (hu_game_get_standings (table->game)), ==,
                      hu_game_get_round (table->game));
}

/* With a phone present, only a phase that has no clock may need the teacher. */
static void
play_to_the_end (Table *table)
{
  hu_game_set_storage_failing (table->game, FALSE, table->now);
  for (guint turn = 0; !hu_phase_is_over (table_phase (table)); turn++)
    {
      HuPhase phase = table_phase (table);

      g_assert_cmpuint (turn, <, 300);
      table_try (table, (HuCommand){ HU_COMMAND_CONTINUE });
      if (phase == table_phase (table) && table_remaining (table) == HU_UNTIMED)
        table_do (table, HU_COMMAND_NEXT);
      else
        table_wait (table, 4000);
    }
}

static void
test_invariants (void)
{
  guint n_scored = 0;

  for (guint game = 0; game < N_GAMES; game++)
    {
      g_autoptr (Table) table = new_table ();
      const HuStandings *standings;

      for (guint move = 0; move < N_MOVES; move++)
        {
          make_move (table);
          table_save (table, NULL);
          check_standings (table);
          check_counts (table);
          check_secrecy (table);
        }

      play_to_the_end (table);
      table_save (table, NULL);
      check_standings (table);

      standings = hu_game_get_standings (table->game);
      if (hu_standings_get_n_places (standings) > 0)
        n_scored += table_standing (table, hu_standings_get_seat_at (standings, 0)).score > 0;
    }

  /* Or the games would be too dull to prove anything. */
  g_assert_cmpuint (n_scored, >, N_GAMES / 10);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/game/random-games/invariants", test_invariants);

  return g_test_run ();
}
