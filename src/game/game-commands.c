/* The teacher's commands. */

#include <glib/gi18n.h>

#include "game/game-private.h"

#define RECENT_MS (60 * HU_MS_PER_SECOND)

G_DEFINE_QUARK (hu - command - error - quark, hu_command_error)

static gboolean
fail (GError **error, HuCommandError code, const char *message)
{
  g_set_error_literal (error, HU_COMMAND_ERROR, code, message);
  return FALSE;
}

static gboolean
check_phase (HuPhase phase, HuCommandType type, GError **error)
{
  gboolean needs_start =
    type == HU_COMMAND_PAUSE || type == HU_COMMAND_CONTINUE || type == HU_COMMAND_ADD_TIME;
  gboolean needs_game = needs_start || type == HU_COMMAND_START || type == HU_COMMAND_NEXT ||
                        type == HU_COMMAND_END || type == HU_COMMAND_CANCEL;

  if (needs_game && hu_phase_is_over (phase))
    return fail (error, HU_COMMAND_ERROR_WRONG_PHASE, _ ("The game is over"));
  if (needs_start && phase == HU_PHASE_LOBBY)
    return fail (error, HU_COMMAND_ERROR_WRONG_PHASE, _ ("The game has not started yet"));
  if (type == HU_COMMAND_START && phase != HU_PHASE_LOBBY)
    return fail (error, HU_COMMAND_ERROR_WRONG_PHASE, _ ("The game has already started"));
  return TRUE;
}

static gboolean
add_time (HuGame *self, guint seconds, gint64 now, GError **error)
{
  HuPhase phase = hu_game_get_phase (self);
  gint64 clock_ms = self->record->progress.duration_ms;

  if (seconds == 0 || seconds > HU_MAX_QUESTION_SECONDS)
    {
      g_set_error (error, HU_COMMAND_ERROR, HU_COMMAND_ERROR_BAD_ARGUMENT,
                   _ ("Add from 1 to %u seconds"), HU_MAX_QUESTION_SECONDS);
      return FALSE;
    }

  if (hu_game_is_reading (self))
    clock_ms = hu_record_get_round (self->record, hu_game_get_round (self))->limit_ms;
  if (clock_ms == HU_UNTIMED || phase == HU_PHASE_COUNTDOWN)
    return fail (error, HU_COMMAND_ERROR_WRONG_PHASE, _ ("There is no timer to add time to"));

  hu_game_add_time (self, seconds * HU_MS_PER_SECOND, now);
  return TRUE;
}

static void
set_switch (HuGame *self, HuCommandType type, gint64 now)
{
  HuProgress progress = hu_game_get_progress (self, now);

  if (type == HU_COMMAND_LOCK || type == HU_COMMAND_UNLOCK)
    progress.locked = type == HU_COMMAND_LOCK;
  else
    {
      progress.names_hidden = type == HU_COMMAND_HIDE_NAMES;
      self->changes |= HU_CHANGED_PLAYER_VIEWS | HU_CHANGED_ROSTER;
    }

  hu_game_set_progress (self, progress, now);
  self->changes |= HU_CHANGED_HOST_VIEW;
}

static gboolean
is_seated (const HuGame *self, guint seat)
{
  return seat < self->record->seats->len &&
         hu_record_get_seat (self->record, seat)->state != HU_SEAT_REMOVED;
}

static gboolean
check_seat (const HuGame *self, guint seat, GError **error)
{
  return is_seated (self, seat) ||
         fail (error, HU_COMMAND_ERROR_BAD_ARGUMENT, _ ("That player is not in the game"));
}

static void
finish_removal (HuGame *self, gint64 now)
{
  HuProgress progress = hu_game_get_progress (self, now);

  progress.needs_approval = TRUE;
  hu_game_set_progress (self, progress, now);
  hu_standings_update (self->standings);
  self->changes |= HU_CHANGED_HOST_VIEW | HU_CHANGED_PLAYER_VIEWS;
}

static gboolean
remove_recent (HuGame *self, gint64 now, GError **error)
{
  gboolean removed = FALSE;

  for (guint seat = 0; seat < self->presences->len; seat++)
    {
      gint64 joined_at = hu_game_get_presence (self, seat)->joined_at;

      if (is_seated (self, seat) && joined_at != HU_NEVER && now - joined_at <= RECENT_MS)
        {
          hu_game_remove_seat (self, seat, now);
          removed = TRUE;
        }
    }

  if (!removed)
    return fail (error, HU_COMMAND_ERROR_BAD_ARGUMENT, _ ("Nobody joined in the last minute"));

  finish_removal (self, now);
  return TRUE;
}

static gboolean
rename_seat (HuGame *self, guint seat, const char *name, GError **error)
{
  HuRefusal refusal = hu_game_rename_seat (self, seat, name);

  if (refusal == HU_REFUSAL_NAME_TAKEN)
    return fail (error, HU_COMMAND_ERROR_BAD_ARGUMENT, _ ("Another player has that name"));
  if (refusal != HU_ACCEPTED)
    {
      g_set_error (error, HU_COMMAND_ERROR, HU_COMMAND_ERROR_BAD_ARGUMENT,
                   _ ("A name has 1 to %u visible characters"), HU_MAX_NAME_CHARACTERS);
      return FALSE;
    }

  self->changes |= HU_CHANGED_HOST_VIEW | HU_CHANGED_PLAYER_VIEWS;
  return TRUE;
}

static gboolean
carry_out (HuGame *self, const HuCommand *command, gint64 now, GError **error)
{
  switch (command->type)
    {
    case HU_COMMAND_START:
    case HU_COMMAND_NEXT:
      hu_game_next_phase (self, now);
      return TRUE;
    case HU_COMMAND_PAUSE:
      hu_game_set_paused (self, HU_PAUSED_BY_TEACHER, TRUE, now);
      return TRUE;
    case HU_COMMAND_CONTINUE:
      hu_game_set_paused (self, HU_PAUSED_BY_TEACHER | HU_PAUSED_FOR_PHONES, FALSE, now);
      return TRUE;
    case HU_COMMAND_ADD_TIME:
      return add_time (self, command->seconds, now, error);
    case HU_COMMAND_END:
      hu_game_conclude (self, HU_PHASE_FINISHED, now);
      return TRUE;
    case HU_COMMAND_CANCEL:
      hu_game_conclude (self, HU_PHASE_CANCELLED, now);
      return TRUE;
    case HU_COMMAND_LOCK:
    case HU_COMMAND_UNLOCK:
    case HU_COMMAND_HIDE_NAMES:
    case HU_COMMAND_SHOW_NAMES:
      set_switch (self, command->type, now);
      return TRUE;
    case HU_COMMAND_REMOVE:
      if (!check_seat (self, command->seat, error))
        return FALSE;
      hu_game_remove_seat (self, command->seat, now);
      finish_removal (self, now);
      return TRUE;
    case HU_COMMAND_REMOVE_RECENT:
      return remove_recent (self, now, error);
    case HU_COMMAND_RENAME:
      return check_seat (self, command->seat, error) &&
             rename_seat (self, command->seat, command->name, error);
    case HU_COMMAND_UNCOVER:
    case HU_COMMAND_STRIKE:
    case HU_COMMAND_UNSTRIKE:
      return hu_game_moderate (self, command, now, error);
    default:
      g_assert_not_reached ();
    }
}

gboolean
hu_game_command (HuGame *self, const HuCommand *command, gint64 now, GError **error)
{
  /* A skip means the phase that the teacher is looking at, even if its time has just run out. */
  if (command->type != HU_COMMAND_NEXT)
    hu_game_advance (self, now);

  if (!check_phase (hu_game_get_phase (self), command->type, error) ||
      !carry_out (self, command, now, error))
    return FALSE;

  hu_game_close_if_all_answered (self, now);
  return TRUE;
}
