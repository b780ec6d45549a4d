#include "game/standings.h"

#include "base/json-writer.h"
#include "game/scoring.h"
#include "quiz/kind.h"

struct _HuStandings
{
  const HuRecord *record;
  HuRoundState counted;
  GPtrArray *marks; /* (owned): for each counted round, a GArray of HuMark by seat */
  GArray *by_seat;  /* (owned) (element-type HuStanding) */
  GArray *places;   /* (owned) (element-type Place) */
  guint n_scorers;  /* how many places have points, which is what ranks a latecomer */
};

typedef struct
{
  guint seat;
  guint score;
  guint rank;
} Place;

void
hu_mark_write_credit (HuMark mark, GString *out)
{
  if (mark.graded)
    hu_json_add_double (out, "credit", mark.credit);
  else
    hu_json_add_null (out, "credit");
}

HuStandings *
hu_standings_new (const HuRecord *record, HuRoundState counted)
{
  HuStandings *self = g_new0 (HuStandings, 1);

  self->record = record;
  self->counted = counted;
  self->marks = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  self->by_seat = g_array_new (FALSE, TRUE, sizeof (HuStanding));
  self->places = g_array_new (FALSE, FALSE, sizeof (Place));
  hu_standings_update (self);
  return self;
}

void
hu_standings_free (HuStandings *self)
{
  g_ptr_array_unref (self->marks);
  g_array_unref (self->by_seat);
  g_array_unref (self->places);
  g_free (self);
}

static HuStanding *
get_standing (const HuStandings *self, guint seat)
{
  return &g_array_index (self->by_seat, HuStanding, seat);
}

static void
add_round (HuStandings *self, const HuRound *round)
{
  const HuQuestion *question = hu_record_get_question (self->record, round->number);
  HuScoring scoring = self->record->options.scoring;
  GArray *marks = g_array_sized_new (FALSE, FALSE, sizeof (HuMark), self->by_seat->len);

  for (guint seat = 0; seat < self->by_seat->len; seat++)
    {
      const HuAnswer *answer = hu_record_get_answer (self->record, round->number, seat);
      HuStanding *standing = get_standing (self, seat);
      guint speed_points = 0;
      double credit = 0;
      HuMark mark;

      if (answer != NULL && hu_question_is_graded (question))
        {
          credit = question->kind->grade (question, answer->value);
          speed_points =
            hu_scoring_get_speed_points (scoring, answer->response_ms, round->limit_ms);
        }

      mark = hu_scoring_mark (scoring, credit, question->weight, speed_points, &standing->streak);
      mark.graded = hu_question_is_graded (question);
      g_array_append_val (marks, mark);
      standing->previous_score = standing->score;
      standing->score += mark.points;
      standing->n_correct += credit == 1;
    }
  g_ptr_array_add (self->marks, marks);
}

static int
compare_places (gconstpointer a, gconstpointer b)
{
  const Place *first = a;
  const Place *second = b;

  if (first->score != second->score)
    return first->score > second->score ? -1 : 1;
  return (first->seat > second->seat) - (first->seat < second->seat);
}

static void
rank_places (GArray *array)
{
  Place *places = (Place *) array->data;

  g_array_sort (array, compare_places);
  for (guint i = 0; i < array->len; i++)
    places[i].rank = i > 0 && places[i].score == places[i - 1].score ? places[i - 1].rank : i + 1;
}

static void
update_ranks (HuStandings *self)
{
  g_array_set_size (self->places, 0);
  for (guint seat = 0; seat < self->by_seat->len; seat++)
    {
      Place place = { seat, get_standing (self, seat)->previous_score };

      get_standing (self, seat)->rank = 0;
      if (hu_record_is_ranked (self->record, seat))
        g_array_append_val (self->places, place);
    }

  rank_places (self->places);
  for (guint i = 0; i < self->places->len; i++)
    {
      Place *place = &g_array_index (self->places, Place, i);
      HuStanding *standing = get_standing (self, place->seat);

      standing->previous_rank = self->marks->len > 1 ? place->rank : 0;
      place->score = standing->score;
    }

  rank_places (self->places);
  self->n_scorers = 0;
  for (guint i = 0; i < self->places->len; i++)
    {
      const Place *place = &g_array_index (self->places, Place, i);

      get_standing (self, place->seat)->rank = place->rank;
      self->n_scorers += place->score > 0;
    }
}

void
hu_standings_update (HuStandings *self)
{
  g_array_set_size (self->by_seat, self->record->seats->len);

  while (self->marks->len < self->record->rounds->len)
    {
      const HuRound *round = hu_record_get_round (self->record, self->marks->len);

      if (round->state < self->counted)
        break;
      add_round (self, round);
    }
  update_ranks (self);
}

guint
hu_standings_get_n_rounds (const HuStandings *self)
{
  return self->marks->len;
}

HuMark
hu_standings_get_mark (const HuStandings *self, guint round, guint seat)
{
  GArray *marks;

  g_assert (round < self->marks->len);
  marks = self->marks->pdata[round];
  if (seat < marks->len)
    return g_array_index (marks, HuMark, seat);
  return (HuMark){ .graded = hu_question_is_graded (hu_record_get_question (self->record, round)) };
}

HuStanding
hu_standings_get (const HuStandings *self, guint seat)
{
  HuStanding standing = seat < self->by_seat->len ? *get_standing (self, seat) : (HuStanding){ 0 };

  if (standing.rank == 0)
    standing.rank = self->n_scorers + 1;
  return standing;
}

guint
hu_standings_get_n_places (const HuStandings *self)
{
  return self->places->len;
}

guint
hu_standings_get_seat_at (const HuStandings *self, guint place)
{
  g_assert (place < self->places->len);
  return g_array_index (self->places, Place, place).seat;
}
