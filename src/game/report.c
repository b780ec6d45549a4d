#include "game/report.h"

#include "base/json-writer.h"
#include "quiz/kind.h"

static int
compare_rounds (gconstpointer a, gconstpointer b, gpointer record)
{
  return (int) hu_record_get_round (record, *(const guint *) a)->question -
         (int) hu_record_get_round (record, *(const guint *) b)->question;
}

HuReport *
hu_report_new (HuRecord *record)
{
  HuReport *self = g_new0 (HuReport, 1);

  self->record = record;
  self->standings = hu_standings_new (record, HU_ROUND_OPEN);
  self->rounds = g_array_new (FALSE, FALSE, sizeof (guint));
  for (guint round = 0; round < hu_standings_get_n_rounds (self->standings); round++)
    if (hu_question_takes_answers (hu_record_get_question (record, round)))
      g_array_append_val (self->rounds, round);
  g_array_sort_with_data (self->rounds, compare_rounds, record);
  return self;
}

void
hu_report_free (HuReport *self)
{
  g_array_unref (self->rounds);
  hu_standings_free (self->standings);
  hu_record_free (self->record);
  g_free (self);
}

HuSummary
hu_report_summarise (const HuReport *self, guint seat)
{
  HuSummary summary = { 0 };

  for (guint i = 0; i < self->rounds->len; i++)
    {
      guint round = g_array_index (self->rounds, guint, i);
      HuAttendance attendance = hu_record_get_attendance (self->record, round, seat);
      HuMark mark = hu_standings_get_mark (self->standings, round, seat);
      gboolean marked = mark.graded && attendance == HU_ANSWERED;

      summary.right += marked && mark.credit == 1;
      summary.partly_right += marked && mark.credit > 0 && mark.credit < 1;
      summary.wrong += marked && mark.credit == 0;
      summary.no_answer += attendance == HU_MISSED_NO_ANSWER;
      summary.offline += attendance == HU_MISSED_OFFLINE;
      summary.joined_late += attendance == HU_MISSED_JOINED_LATE;
    }
  return summary;
}

static void
write_answers (const HuReport *self, guint seat, GString *out)
{
  hu_json_begin_array (out, "answers");
  for (guint i = 0; i < self->rounds->len; i++)
    {
      guint round = g_array_index (self->rounds, guint, i);
      const HuAnswer *answer = hu_record_get_answer (self->record, round, seat);
      const HuKind *kind = hu_record_get_question (self->record, round)->kind;
      HuMark mark = hu_standings_get_mark (self->standings, round, seat);

      if (answer == NULL)
        continue;

      hu_json_begin_object (out, NULL);
      hu_json_add_int (out, "question", hu_record_get_round (self->record, round)->question);
      kind->write_answer (hu_order_get_written (), answer->value, out, "value");
      hu_mark_write_credit (mark, out);
      hu_json_add_int (out, "ms", answer->response_ms);
      hu_json_add_int (out, "points", mark.points);
      hu_json_end_object (out);
    }
  hu_json_end_array (out);
}

static void
write_missed (const HuReport *self, guint seat, GString *out)
{
  hu_json_begin_array (out, "missed");
  for (guint i = 0; i < self->rounds->len; i++)
    {
      guint round = g_array_index (self->rounds, guint, i);
      HuAttendance attendance = hu_record_get_attendance (self->record, round, seat);

      if (attendance == HU_ANSWERED)
        continue;

      hu_json_begin_object (out, NULL);
      hu_json_add_int (out, "question", hu_record_get_round (self->record, round)->question);
      hu_json_add_string (out, "reason", hu_attendance_to_string (attendance));
      hu_json_end_object (out);
    }
  hu_json_end_array (out);
}

char *
hu_report_to_json (const HuReport *self, gint64 game_id)
{
  GString *out = g_string_new (NULL);

  hu_json_begin_object (out, NULL);
  hu_json_add_int (out, "game", game_id);
  hu_json_add_string (out, "title", self->record->quiz->title);
  hu_json_add_string (out, "status", hu_phase_to_status (self->record->progress.phase));

  hu_json_begin_array (out, "players");
  for (guint place = 0; place < hu_standings_get_n_places (self->standings); place++)
    {
      guint seat = hu_standings_get_seat_at (self->standings, place);
      HuStanding standing = hu_standings_get (self->standings, seat);

      hu_json_begin_object (out, NULL);
      hu_json_add_string (out, "name", hu_record_get_seat (self->record, seat)->name);
      hu_json_add_int (out, "rank", standing.rank);
      hu_json_add_int (out, "score", standing.score);
      write_answers (self, seat, out);
      write_missed (self, seat, out);
      hu_json_end_object (out);
    }
  hu_json_end_array (out);

  hu_json_end_object (out);
  return g_string_free (out, FALSE);
}
