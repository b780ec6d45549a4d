/* What players typed reaches the class only when, and as far as, the teacher allows. */

#include <glib/gi18n.h>

#include "base/typed-text.h"
#include "game/game-private.h"
#include "quiz/kind.h"

#define LEAST_MS_AFTER_UNCOVERING 10000

/* Without accents, or a struck entry could come back under a spelling that it was merged with. */
static char *
to_key (const char *entry)
{
  return hu_typed_text_fold (entry, TRUE);
}

GArray *
hu_game_tally (const HuGame *self)
{
  guint round = hu_game_get_round (self);
  const HuQuestion *question = hu_record_get_question (self->record, round);
  g_autoptr (GPtrArray) answers = g_ptr_array_new ();

  for (guint seat = 0; seat < self->record->seats->len; seat++)
    {
      const HuAnswer *answer = hu_record_get_answer (self->record, round, seat);

      if (answer != NULL && hu_record_is_ranked (self->record, seat))
        g_ptr_array_add (answers, answer->value);
    }
  return question->kind->tally (question, hu_game_get_order (self, round), answers);
}

gboolean
hu_game_is_uncovered (const HuGame *self)
{
  return self->uncovered;
}

gboolean
hu_game_is_struck (const HuGame *self, const char *entry)
{
  g_autofree char *key = to_key (entry);

  return g_hash_table_contains (self->struck, key);
}

gboolean
hu_game_has_only_entries (const HuGame *self)
{
  g_autoptr (GArray) tally = hu_game_tally (self);

  return tally->len > 0 && hu_tally_get (tally, 0)->typed;
}

void
hu_game_cover_entries (HuGame *self)
{
  self->uncovered = FALSE;
  g_hash_table_remove_all (self->struck);
}

/* With a NULL @key, any entry will do. */
static gboolean
has_entry (const HuGame *self, const char *key)
{
  g_autoptr (GArray) tally =
    hu_game_get_phase (self) == HU_PHASE_RESULT ? hu_game_tally (self) : NULL;

  for (guint i = 0; tally != NULL && i < tally->len; i++)
    {
      const HuTallyRow *row = hu_tally_get (tally, i);
      g_autofree char *folded = to_key (row->label);

      if (row->typed && (key == NULL || g_str_equal (folded, key)))
        return TRUE;
    }
  return FALSE;
}

static void
uncover (HuGame *self, gint64 now)
{
  gint64 remaining_ms = hu_game_get_remaining_ms (self, now);

  self->uncovered = TRUE;
  if (remaining_ms != HU_UNTIMED && remaining_ms < LEAST_MS_AFTER_UNCOVERING)
    hu_game_add_time (self, LEAST_MS_AFTER_UNCOVERING - remaining_ms, now);
}

gboolean
hu_game_moderate (HuGame *self, const HuCommand *command, gint64 now, GError **error)
{
  g_autofree char *key = command->type != HU_COMMAND_UNCOVER ? to_key (command->name) : NULL;

  if (!has_entry (self, key))
    {
      g_set_error_literal (error, HU_COMMAND_ERROR, HU_COMMAND_ERROR_BAD_ARGUMENT,
                           key != NULL ? _ ("Nobody typed that")
                                       : _ ("There are no typed answers to show"));
      return FALSE;
    }

  if (command->type == HU_COMMAND_UNCOVER)
    uncover (self, now);
  else if (command->type == HU_COMMAND_STRIKE)
    g_hash_table_add (self->struck, g_steal_pointer (&key));
  else
    g_hash_table_remove (self->struck, key);

  self->changes |= HU_CHANGED_HOST_VIEW;
  return TRUE;
}
