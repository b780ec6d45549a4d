/* All that a player is ever told about a game. Options come only with a round that has opened, and
 * keys and marks only with one that the standings have counted, which means that it has closed. */

#include "game/player-view.h"

#include "base/json-writer.h"
#include "quiz/kind.h"

/* Heartbeats thin out so that a room of any size sends about a hundred a second. */
#define LEAST_HEARTBEAT_MS 1000
#define MOST_HEARTBEAT_MS 20000
#define HEARTBEAT_MS_PER_PLAYER 10

static gboolean
is_revealed (const HuGame *game, guint round)
{
  return round < hu_standings_get_n_rounds (hu_game_get_standings (game));
}

static gboolean
took_answers (const HuGame *game, guint round)
{
  return hu_question_takes_answers (hu_record_get_question (hu_game_get_record (game), round));
}

static void
write_clock (GString *out, const char *key, gint64 ms)
{
  if (ms == HU_UNTIMED)
    hu_json_add_null (out, key);
  else
    hu_json_add_int (out, key, ms);
}

static gboolean
has_options_out (const HuGame *game, guint round)
{
  return hu_record_get_round (hu_game_get_record (game), round)->state != HU_ROUND_READING;
}

static gboolean
is_showable (const HuAttachment *picture)
{
  return picture != NULL && picture->small != NULL;
}

GBytes *
hu_player_view_find_picture (const HuGame *game, const char *id)
{
  const HuRecord *record = hu_game_get_record (game);

  for (guint round = record->rounds->len; round > 0; round--)
    {
      const HuQuestion *question = hu_record_get_question (record, round - 1);

      if (is_showable (question->picture) && g_str_equal (question->picture->id, id))
        return question->picture->small;
      for (guint i = 0; has_options_out (game, round - 1) && i < HU_MAX_OPTIONS; i++)
        if (is_showable (question->option_pictures[i]) &&
            g_str_equal (question->option_pictures[i]->id, id))
          return question->option_pictures[i]->small;
    }
  return NULL;
}

static void
write_picture (const HuAttachment *picture, GString *out, const char *key)
{
  g_autofree char *url =
    is_showable (picture) ? g_strconcat (HU_PICTURE_PATH, picture->id, NULL) : NULL;

  if (url == NULL)
    {
      hu_json_add_null (out, key);
      return;
    }

  hu_json_begin_object (out, key);
  hu_json_add_string (out, "url", url);
  hu_json_add_string (out, "alt", picture->alt != NULL ? picture->alt : "");
  hu_json_end_object (out);
}

static void
write_options (const HuQuestion *question, const HuOrder *order, GString *out)
{
  question->kind->write_prompt (question, order, out);
  if (!hu_question_has_option_pictures (question))
    return;

  hu_json_begin_array (out, "option_pictures");
  for (guint i = 0; i < question->n_options; i++)
    write_picture (question->option_pictures[order->option_at[i]], out, NULL);
  hu_json_end_array (out);
}

static void
write_round (const HuGame *game, guint round, GString *out)
{
  const HuRecord *record = hu_game_get_record (game);
  const HuQuestion *question = hu_record_get_question (record, round);
  const HuOrder *order = hu_game_get_order (game, round);

  hu_json_begin_object (out, "question");
  hu_json_add_int (out, "index", round);
  hu_json_add_int (out, "total", record->quiz->questions->len);
  hu_json_add_int (out, "round", round);
  hu_json_add_string (out, "kind", question->kind->name);
  hu_json_add_string (out, "text", question->text);
  hu_json_add_int (out, "weight", question->weight);
  if (is_showable (question->picture))
    write_picture (question->picture, out, "picture");
  if (question->audio != NULL)
    hu_json_add_boolean (out, "audio", TRUE);
  if (has_options_out (game, round) && question->kind->write_prompt != NULL)
    write_options (question, order, out);
  hu_json_end_object (out);

  if (!is_revealed (game, round))
    return;

  hu_json_begin_object (out, "solution");
  if (hu_question_is_graded (question))
    question->kind->write_solution (question, order, out);
  if (question->explanation != NULL)
    hu_json_add_string (out, "explanation", question->explanation);
  hu_json_end_object (out);
}

static void
write_top (const HuGame *game, GString *out)
{
  const HuStandings *standings = hu_game_get_standings (game);

  hu_json_begin_array (out, "top");
  for (guint place = 0; place < hu_game_get_n_leaders (game); place++)
    {
      guint seat = hu_standings_get_seat_at (standings, place);
      HuStanding standing = hu_standings_get (standings, seat);

      hu_json_begin_object (out, NULL);
      hu_json_add_string (out, "name", hu_game_get_shown_name (game, seat));
      hu_json_add_int (out, "score", standing.score);
      hu_json_add_int (out, "rank", standing.rank);
      hu_json_end_object (out);
    }
  hu_json_end_array (out);
}

static void
write_review (const HuGame *game, GString *out)
{
  hu_json_begin_array (out, "review");
  for (guint round = 0; is_revealed (game, round); round++)
    {
      if (!took_answers (game, round))
        continue;

      hu_json_begin_object (out, NULL);
      write_round (game, round, out);
      hu_json_end_object (out);
    }
  hu_json_end_array (out);
}

void
hu_player_view_write_shared (const HuGame *game, gint64 game_id, GString *out)
{
  const HuRecord *record = hu_game_get_record (game);
  HuPhase phase = record->progress.phase;

  hu_json_begin_object (out, NULL);
  hu_json_add_string (out, "type", "state");
  hu_json_add_int (out, "game", game_id);
  hu_json_add_string (out, "title", record->quiz->title);
  hu_json_add_string (out, "scoring", hu_scoring_names[record->options.scoring]);
  hu_json_add_string (out, "phase", hu_phase_to_string (phase));
  hu_json_add_boolean (out, "paused", hu_game_get_paused (game) != 0);
  write_clock (out, "duration_ms", record->progress.duration_ms);

  if (hu_phase_has_question (phase))
    write_round (game, hu_game_get_round (game), out);
  if (phase == HU_PHASE_LEADERBOARD || phase == HU_PHASE_FINISHED)
    write_top (game, out);
  if (phase == HU_PHASE_FINISHED)
    write_review (game, out);

  g_string_append_c (out, ',');
}

static void
write_own_answer (const HuGame *game, guint round, guint seat, GString *out)
{
  const HuRecord *record = hu_game_get_record (game);
  const HuAnswer *answer = hu_record_get_answer (record, round, seat);
  const HuQuestion *question = hu_record_get_question (record, round);
  HuMark mark;

  hu_json_add_boolean (out, "answered", answer != NULL);
  if (answer != NULL)
    question->kind->write_answer (hu_game_get_order (game, round), answer->value, out, "value");

  if (!is_revealed (game, round))
    return;

  mark = hu_standings_get_mark (hu_game_get_standings (game), round, seat);
  hu_mark_write_credit (mark, out);
  hu_json_add_int (out, "points", mark.points);
  hu_json_add_int (out, "bonus", mark.bonus);
  if (answer == NULL)
    hu_json_add_string (out, "missed",
                        hu_attendance_to_string (hu_record_get_attendance (record, round, seat)));
}

static void
write_own_review (const HuGame *game, guint seat, GString *out)
{
  hu_json_begin_array (out, "answers");
  for (guint round = 0; is_revealed (game, round); round++)
    {
      if (!took_answers (game, round))
        continue;

      hu_json_begin_object (out, NULL);
      write_own_answer (game, round, seat, out);
      hu_json_end_object (out);
    }
  hu_json_end_array (out);
}

static void
write_standing (const HuGame *game, guint seat, GString *out)
{
  const HuStandings *standings = hu_game_get_standings (game);
  HuStanding standing = hu_standings_get (standings, seat);
  guint ahead;

  hu_json_add_int (out, "score", standing.score);
  hu_json_add_int (out, "streak", standing.streak);
  hu_json_add_int (out, "correct", standing.n_correct);
  hu_json_add_int (out, "rank", standing.rank);
  if (standing.rank == 1)
    return;

  /* A rank is one more than the number of better scores, and places count from 0. */
  ahead = hu_standings_get_seat_at (standings, standing.rank - 2);
  hu_json_begin_object (out, "ahead");
  hu_json_add_string (out, "name", hu_game_get_shown_name (game, ahead));
  hu_json_add_int (out, "gap", hu_standings_get (standings, ahead).score - standing.score);
  hu_json_end_object (out);
}

void
hu_player_view_write_own (const HuGame *game, guint seat, gint64 now, GString *out)
{
  const HuSeat *own = hu_record_get_seat (hu_game_get_record (game), seat);
  HuPhase phase = hu_game_get_phase (game);
  HuCounts counts = hu_game_get_counts (game);
  guint heartbeat_ms = counts.players * HEARTBEAT_MS_PER_PLAYER;

  write_clock (out, "remaining_ms", hu_game_get_remaining_ms (game, now));
  hu_json_add_int (out, "players", counts.ranked);
  hu_json_add_int (out, "heartbeat_ms",
                   CLAMP (heartbeat_ms, LEAST_HEARTBEAT_MS, MOST_HEARTBEAT_MS));

  hu_json_begin_object (out, "you");
  hu_json_add_string (out, "name", own->name);
  if (hu_game_hides_names (game))
    hu_json_add_string (out, "alias", hu_game_get_alias (game, seat));
  if (own->state == HU_SEAT_LEFT)
    hu_json_add_boolean (out, "left", TRUE);
  write_standing (game, seat, out);

  if (hu_phase_has_question (phase))
    write_own_answer (game, hu_game_get_round (game), seat, out);
  else
    hu_json_add_boolean (out, "answered", FALSE);
  if (phase == HU_PHASE_FINISHED)
    write_own_review (game, seat, out);

  hu_json_end_object (out);
  hu_json_end_object (out);
}
