/* A game's life and its plain getters. The rules are in the game-*.c files beside this one. */

#include "base/random.h"
#include "game/game-private.h"

/* Streams count up from 0 for each round's options, and down from here for runs of questions. */
#define QUESTION_ORDER_STREAM G_MAXUINT32

/* Slides stay where they are, with the questions that they introduce. */
static guint *
new_question_order (const HuRecord *record)
{
  const GPtrArray *questions = record->quiz->questions;
  guint *order = g_new0 (guint, questions->len);
  guint first = 0;

  for (guint end = 0; end <= questions->len; end++)
    {
      if (end < questions->len && record->options.shuffle &&
          hu_question_takes_answers (questions->pdata[end]))
        continue;

      if (end > first)
        hu_random_permute (record->seed, QUESTION_ORDER_STREAM - first, order + first, end - first);
      for (guint i = first; i < end; i++)
        order[i] += first;
      if (end < questions->len)
        order[end] = end;
      first = end + 1;
    }
  return order;
}

static void
clear_presence (gpointer data)
{
  g_free (((HuPresence *) data)->alias);
}

HuGame *
hu_game_new (HuRecord *record, gint64 now)
{
  HuGame *self = g_new0 (HuGame, 1);

  self->record = record;
  self->standings = hu_standings_new (record, HU_ROUND_CLOSED);
  self->facts = g_array_new (FALSE, FALSE, sizeof (HuFact));
  self->question_order = new_question_order (record);
  self->option_orders = g_array_new (FALSE, FALSE, sizeof (HuOrder));
  self->presences = g_array_new (FALSE, FALSE, sizeof (HuPresence));
  g_array_set_clear_func (self->presences, clear_presence);
  self->by_token = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->by_name = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  self->struck = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  hu_game_add_option_orders (self);
  hu_game_restore_seats (self);
  hu_game_restore_clock (self, now);
  return self;
}

void
hu_game_free (HuGame *self)
{
  for (guint i = 0; i < self->facts->len; i++)
    hu_fact_clear (&g_array_index (self->facts, HuFact, i));

  g_array_unref (self->facts);
  hu_standings_free (self->standings);
  hu_record_free (self->record);
  g_free (self->question_order);
  g_array_unref (self->option_orders);
  g_array_unref (self->presences);
  g_hash_table_unref (self->by_token);
  g_hash_table_unref (self->by_name);
  g_hash_table_unref (self->struck);
  g_free (self);
}

void
hu_game_emit (HuGame *self, const HuFact *fact)
{
  HuFact copy = hu_fact_copy (fact);

  if (!hu_record_apply (self->record, &copy))
    g_assert_not_reached ();
  g_array_append_val (self->facts, copy);
}

void
hu_game_take_facts (HuGame *self, GArray *facts)
{
  g_array_append_vals (facts, self->facts->data, self->facts->len);
  g_array_set_size (self->facts, 0);
}

HuChanges
hu_game_take_changes (HuGame *self)
{
  HuChanges changes = self->changes;

  self->changes = 0;
  return changes;
}

guint
hu_game_get_round (const HuGame *self)
{
  g_assert (self->record->rounds->len > 0);
  return self->record->rounds->len - 1;
}

const HuRecord *
hu_game_get_record (const HuGame *self)
{
  return self->record;
}

const HuStandings *
hu_game_get_standings (const HuGame *self)
{
  return self->standings;
}

HuPhase
hu_game_get_phase (const HuGame *self)
{
  return self->record->progress.phase;
}

HuPauseReasons
hu_game_get_paused (const HuGame *self)
{
  return self->paused;
}

HuCounts
hu_game_get_counts (const HuGame *self)
{
  return self->counts;
}

const HuOrder *
hu_game_get_order (const HuGame *self, guint round)
{
  g_assert (round < self->option_orders->len);
  return &g_array_index (self->option_orders, HuOrder, round);
}

gboolean
hu_game_hides_names (const HuGame *self)
{
  return self->record->options.aliases || self->record->progress.names_hidden;
}

const char *
hu_game_get_alias (const HuGame *self, guint seat)
{
  return hu_game_get_presence (self, seat)->alias;
}

const char *
hu_game_get_shown_name (const HuGame *self, guint seat)
{
  if (hu_game_hides_names (self))
    return hu_game_get_alias (self, seat);
  return hu_record_get_seat (self->record, seat)->name;
}

guint
hu_game_get_n_leaders (const HuGame *self)
{
  HuPhase phase = hu_game_get_phase (self);

  if (phase != HU_PHASE_LEADERBOARD && phase != HU_PHASE_FINISHED)
    return 0;
  return MIN (hu_standings_get_n_places (self->standings), HU_N_LEADERS);
}
