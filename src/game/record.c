#include "game/record.h"

static void
clear_seat (gpointer data)
{
  HuSeat *seat = data;

  g_clear_pointer (&seat->token, g_free);
  g_clear_pointer (&seat->name, g_free);
}

static void
clear_answer (gpointer data)
{
  HuAnswer *answer = data;

  g_clear_pointer (&answer->value, json_node_unref);
}

HuFact
hu_fact_copy (const HuFact *fact)
{
  HuFact copy = *fact;

  if (fact->type == HU_FACT_SEAT)
    {
      copy.seat.token = g_strdup (fact->seat.token);
      copy.seat.name = g_strdup (fact->seat.name);
    }
  else if (fact->type == HU_FACT_ANSWER && fact->answer.value != NULL)
    json_node_ref (copy.answer.value);
  return copy;
}

void
hu_fact_clear (HuFact *fact)
{
  if (fact->type == HU_FACT_SEAT)
    clear_seat (&fact->seat);
  else if (fact->type == HU_FACT_ANSWER)
    clear_answer (&fact->answer);
}

GArray *
hu_facts_new (void)
{
  GArray *facts = g_array_new (FALSE, FALSE, sizeof (HuFact));

  g_array_set_clear_func (facts, (GDestroyNotify) hu_fact_clear);
  return facts;
}

HuRecord *
hu_record_new (HuQuiz *quiz, const HuGameOptions *options, guint32 seed)
{
  HuRecord *self = g_new0 (HuRecord, 1);

  self->quiz = hu_quiz_ref (quiz);
  self->options = *options;
  self->seed = seed;
  self->progress = (HuProgress){ .phase = HU_PHASE_LOBBY, .duration_ms = HU_UNTIMED };
  self->seats = g_array_new (FALSE, TRUE, sizeof (HuSeat));
  g_array_set_clear_func (self->seats, clear_seat);
  self->rounds = g_array_new (FALSE, TRUE, sizeof (HuRound));
  self->answers = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  return self;
}

void
hu_record_free (HuRecord *self)
{
  hu_quiz_unref (self->quiz);
  g_array_unref (self->seats);
  g_array_unref (self->rounds);
  g_ptr_array_unref (self->answers);
  g_free (self);
}

static gboolean
fits (const HuRecord *self, const HuFact *fact)
{
  guint n_questions = self->quiz->questions->len;

  switch (fact->type)
    {
    case HU_FACT_PROGRESS:
      return !hu_phase_has_question (fact->progress.phase) || self->rounds->len > 0;
    case HU_FACT_SEAT:
      return fact->seat.id <= self->seats->len && fact->seat.state <= HU_SEAT_REMOVED;
    case HU_FACT_ROUND:
      return fact->round.number <= self->rounds->len && fact->round.number < n_questions &&
             fact->round.question < n_questions && fact->round.state <= HU_ROUND_CLOSED &&
             (fact->round.limit_ms > 0 || fact->round.limit_ms == HU_UNTIMED);
    case HU_FACT_ANSWER:
      return fact->answer.round < self->rounds->len && fact->answer.seat < self->seats->len &&
             fact->answer.response_ms >= 0;
    default:
      g_assert_not_reached ();
    }
}

static gpointer
get_or_add_row (GArray *rows, guint index)
{
  if (index >= rows->len)
    g_array_set_size (rows, index + 1);
  return rows->data + (gsize) index * g_array_get_element_size (rows);
}

/* Each round has an array of these, by seat. */
typedef struct
{
  HuAnswer answer;
  gboolean recorded;
} AnswerRow;

static void
put_seat (HuRecord *self, HuSeat seat)
{
  HuSeat *row = get_or_add_row (self->seats, seat.id);

  clear_seat (row);
  *row = seat;
}

static void
put_round (HuRecord *self, HuRound round)
{
  if (round.number == self->rounds->len)
    {
      GArray *answers = g_array_new (FALSE, TRUE, sizeof (AnswerRow));

      g_array_set_clear_func (answers, clear_answer);
      g_ptr_array_add (self->answers, answers);
    }
  *(HuRound *) get_or_add_row (self->rounds, round.number) = round;
}

static void
put_answer (HuRecord *self, HuAnswer answer)
{
  AnswerRow *row = get_or_add_row (self->answers->pdata[answer.round], answer.seat);

  clear_answer (&row->answer);
  *row = (AnswerRow){ answer, TRUE };
}

gboolean
hu_record_apply (HuRecord *self, const HuFact *fact)
{
  HuFact copy;

  if (!fits (self, fact))
    return FALSE;

  copy = hu_fact_copy (fact);
  switch (copy.type)
    {
    case HU_FACT_PROGRESS:
      self->progress = copy.progress;
      break;
    case HU_FACT_SEAT:
      put_seat (self, copy.seat);
      break;
    case HU_FACT_ROUND:
      put_round (self, copy.round);
      break;
    case HU_FACT_ANSWER:
      put_answer (self, copy.answer);
      break;
    default:
      g_assert_not_reached ();
    }
  return TRUE;
}

const HuSeat *
hu_record_get_seat (const HuRecord *self, guint seat)
{
  g_assert (seat < self->seats->len);
  return &g_array_index (self->seats, HuSeat, seat);
}

const HuRound *
hu_record_get_round (const HuRecord *self, guint round)
{
  g_assert (round < self->rounds->len);
  return &g_array_index (self->rounds, HuRound, round);
}

static const AnswerRow *
get_answer_row (const HuRecord *self, guint round, guint seat)
{
  static const AnswerRow blank;
  GArray *rows;

  g_assert (round < self->answers->len);
  rows = self->answers->pdata[round];
  return seat < rows->len ? &g_array_index (rows, AnswerRow, seat) : &blank;
}

const HuAnswer *
hu_record_get_answer (const HuRecord *self, guint round, guint seat)
{
  const AnswerRow *row = get_answer_row (self, round, seat);

  return row->answer.value != NULL ? &row->answer : NULL;
}

const HuQuestion *
hu_record_get_question (const HuRecord *self, guint round)
{
  return self->quiz->questions->pdata[hu_record_get_round (self, round)->question];
}

HuAttendance
hu_record_get_attendance (const HuRecord *self, guint round, guint seat)
{
  const AnswerRow *row = get_answer_row (self, round, seat);

  if (row->answer.value != NULL)
    return HU_ANSWERED;
  if (round < hu_record_get_seat (self, seat)->first_round)
    return HU_MISSED_JOINED_LATE;
  return row->recorded ? HU_MISSED_OFFLINE : HU_MISSED_NO_ANSWER;
}

const char *
hu_attendance_to_string (HuAttendance attendance)
{
  static const char *const names[] = { "answered", "no_answer", "offline", "joined_late" };

  return names[attendance];
}

gboolean
hu_record_is_ranked (const HuRecord *self, guint seat)
{
  HuSeatState state = hu_record_get_seat (self, seat)->state;

  /* Leaving keeps what was earned, but someone who only looked in was never a player. */
  for (guint round = 0; state == HU_SEAT_LEFT && round < self->rounds->len; round++)
    if (hu_record_get_answer (self, round, seat) != NULL)
      return TRUE;
  return state == HU_SEAT_ACTIVE;
}
