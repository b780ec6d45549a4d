#include "game/host-view.h"

static void
clear_leader (gpointer data)
{
  g_free (((HuLeader *) data)->name);
}

static GArray *
list_leaders (const HuGame *game)
{
  const HuStandings *standings = hu_game_get_standings (game);
  GArray *leaders = g_array_new (FALSE, FALSE, sizeof (HuLeader));

  g_array_set_clear_func (leaders, clear_leader);
  for (guint place = 0; place < hu_game_get_n_leaders (game); place++)
    {
      guint seat = hu_standings_get_seat_at (standings, place);
      HuLeader leader = { seat, g_strdup (hu_game_get_shown_name (game, seat)),
                          hu_standings_get (standings, seat) };

      g_array_append_val (leaders, leader);
    }
  return leaders;
}

static guint
count_more_tied (const HuStandings *standings, const GArray *leaders)
{
  guint place = leaders->len;

  while (place > 0 && place < hu_standings_get_n_places (standings) &&
         hu_standings_get (standings, hu_standings_get_seat_at (standings, place)).rank <=
           leaders->len)
    place++;
  return place - leaders->len;
}

static GArray *
tally (const HuHostView *self, const HuRecord *record)
{
  g_autoptr (GPtrArray) answers = g_ptr_array_new ();

  for (guint seat = 0; seat < record->seats->len; seat++)
    {
      const HuAnswer *answer = hu_record_get_answer (record, self->round, seat);

      if (answer != NULL && hu_record_is_ranked (record, seat))
        g_ptr_array_add (answers, answer->value);
    }
  return self->question->kind->tally (self->question, &self->order, answers);
}

HuHostView *
hu_host_view_new (const HuGame *game, gint64 now)
{
  const HuRecord *record = hu_game_get_record (game);
  HuHostView *self = g_rc_box_new0 (HuHostView);

  self->quiz = hu_quiz_ref (record->quiz);
  self->options = record->options;
  self->phase = record->progress.phase;
  self->paused = hu_game_get_paused (game);
  self->locked = record->progress.locked;
  self->names_hidden = hu_game_hides_names (game);
  self->duration_ms = record->progress.duration_ms;
  self->remaining_ms = hu_game_get_remaining_ms (game, now);
  self->taken_at = now;
  self->leaders = list_leaders (game);
  self->n_more_tied = count_more_tied (hu_game_get_standings (game), self->leaders);

  if (hu_phase_has_question (self->phase))
    {
      self->round = hu_game_get_round (game);
      self->question = hu_record_get_question (record, self->round);
      self->order = *hu_game_get_order (game, self->round);
    }
  if (self->phase == HU_PHASE_RESULT)
    self->tally = tally (self, record);
  return self;
}

HuHostView *
hu_host_view_new_paused (HuHostView *view, HuPauseReasons reason, gint64 now)
{
  HuHostView *self = g_rc_box_dup (sizeof *view, view);

  hu_quiz_ref (self->quiz);
  g_array_ref (self->leaders);
  if (self->tally != NULL)
    g_array_ref (self->tally);

  self->remaining_ms = hu_host_view_get_remaining_ms (view, now);
  self->taken_at = now;
  self->paused |= reason;
  return self;
}

HuHostView *
hu_host_view_ref (HuHostView *self)
{
  return g_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  HuHostView *self = data;

  hu_quiz_unref (self->quiz);
  g_array_unref (self->leaders);
  g_clear_pointer (&self->tally, g_array_unref);
}

void
hu_host_view_unref (HuHostView *self)
{
  g_rc_box_release_full (self, clear);
}

gint64
hu_host_view_get_remaining_ms (const HuHostView *self, gint64 now)
{
  if (self->remaining_ms == HU_UNTIMED || self->paused)
    return self->remaining_ms;
  return CLAMP (self->remaining_ms - (now - self->taken_at), 0, self->remaining_ms);
}
