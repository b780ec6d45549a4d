#include <glib/gi18n.h>
#include <unistd.h>

#include "base/qr-code.h"
#include "cli/table.h"
#include "cli/text.h"
#include "cli/voice.h"

#define BLACK_ON_WHITE "\033[30;107m"
#define NORMAL_COLOURS "\033[0m"

static void add_line (GString *out, const char *format, ...) G_GNUC_PRINTF (2, 3);

static void
add_line (GString *out, const char *format, ...)
{
  g_autofree char *line = NULL;
  g_autofree char *safe = NULL;
  va_list arguments;

  va_start (arguments, format);
  line = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  safe = hu_text_for_terminal (line);
  g_string_append_printf (out, "%s\n", safe);
}

/* Two modules to a character. On a terminal the colours are set, whatever its theme. */
static void
add_qr_code (GString *out, const char *url)
{
  static const char *const blocks[] = { " ", "▀", "▄", "█" };
  g_autoptr (HuQrCode) code = hu_qr_code_new (url);
  gboolean coloured = isatty (STDOUT_FILENO);
  int size = code != NULL ? hu_qr_code_get_size (code) : 0;

  for (int y = 0; y < size; y += 2)
    {
      g_string_append (out, coloured ? BLACK_ON_WHITE : "");
      for (int x = 0; x < size; x++)
        g_string_append (
          out, blocks[hu_qr_code_is_dark (code, x, y) + 2 * hu_qr_code_is_dark (code, x, y + 1)]);
      g_string_append (out, coloured ? NORMAL_COLOURS "\n" : "\n");
    }
}

static void
moved (GString *out, const HuOpening *opening)
{
  add_qr_code (out, opening->url);
  add_line (out, _ ("Scan the code, or open %s"), opening->url);
  add_line (out, _ ("Game PIN: %s"), hu_room_get_pin (opening->room));
}

static void
add_options (GString *out, const HuHostView *view)
{
  for (char **prompt = view->question->prompts; prompt != NULL && *prompt != NULL; prompt++)
    add_line (out, "  •  %s", *prompt);
  for (guint i = 0; i < view->question->n_options; i++)
    add_line (out, "  %c  %s", 'A' + i, view->question->options[view->order.option_at[i]]);
}

static void
add_tally (GString *out, const HuHostView *view)
{
  g_autoptr (HuTable) table = hu_table_new ("lrl");

  for (guint i = 0; i < view->tally->len; i++)
    {
      const HuTallyRow *row = hu_tally_get (view->tally, i);
      g_autofree char *label = g_strjoin (" → ", row->label, row->partner, NULL);

      hu_table_add (table, row->correct ? "  ✓" : "");
      hu_table_add_number (table, row->count);
      hu_table_add (table, label);
    }

  add_line (out, "%s", _ ("Result:"));
  hu_table_write (table, out);
  if (view->covered)
    add_line (out, "%s",
              _ ("Typed answers are covered. Type “entries”, “strike TEXT” or “reveal”."));
  if (view->question->explanation != NULL)
    add_line (out, "  %s", view->question->explanation);
}

static void
add_leaders (GString *out, const HuHostView *view, const char *heading)
{
  g_autoptr (HuTable) table = hu_table_new ("lrrl");

  for (guint i = 0; i < view->leaders->len; i++)
    {
      const HuLeader *leader = &g_array_index (view->leaders, HuLeader, i);

      hu_table_add (table, "");
      hu_table_add_number (table, leader->standing.rank);
      hu_table_add_number (table, leader->standing.score);
      hu_table_add (table, leader->name);
    }

  add_line (out, "%s", heading);
  hu_table_write (table, out);
}

static void
phase (GString *out, const HuHostView *view)
{
  switch (view->phase)
    {
    case HU_PHASE_LOBBY:
      add_line (out, "%s", _ ("Type “start” when everyone is in, or “help” for the commands."));
      break;
    case HU_PHASE_COUNTDOWN:
      add_line (out, "%s", _ ("Get ready…"));
      break;
    case HU_PHASE_QUESTION:
      g_string_append_c (out, '\n');
      add_line (out, _ ("Question %u of %u: %s"), view->round + 1, view->quiz->questions->len,
                view->question->text);
      break;
    case HU_PHASE_ANSWERING:
      add_options (out, view);
      break;
    case HU_PHASE_RESULT:
      add_tally (out, view);
      break;
    case HU_PHASE_LEADERBOARD:
      add_leaders (out, view, _ ("Leaderboard:"));
      break;
    case HU_PHASE_FINISHED:
      g_string_append_c (out, '\n');
      add_leaders (out, view, _ ("Final scores:"));
      break;
    default:
      add_line (out, "%s", _ ("The game was cancelled."));
      break;
    }

  if (hu_phase_is_over (view->phase))
    add_line (out, "%s", _ ("Type “again FILE” to play another quiz, or “quit”."));
  else if (view->phase != HU_PHASE_LOBBY && view->duration_ms == HU_UNTIMED)
    add_line (out, "%s", _ ("Type “next” to go on."));
}

static void
pause_changed (GString *out, const HuHostView *view)
{
  if (view->paused & HU_PAUSED_FOR_STORAGE)
    add_line (out, "%s", _ ("Paused until the game can be saved."));
  else if (view->paused & HU_PAUSED_BY_TEACHER)
    add_line (out, "%s", _ ("Paused. Type “continue” to go on."));
  else if (view->paused)
    add_line (out, "%s", _ ("Paused until a phone is back."));
  else
    add_line (out, "%s", _ ("The game goes on."));
}

static void
opened (GString *out, const HuOpening *opening)
{
  const HuHostView *view = hu_room_get_view (opening->room);

  add_line (out, _ ("Game %lld: %s"), (long long) hu_room_get_game_id (opening->room),
            view->quiz->title);
  moved (out, opening);

  if (hu_phase_has_question (view->phase) && view->phase != HU_PHASE_QUESTION)
    add_line (out, _ ("Question %u of %u: %s"), view->round + 1, view->quiz->questions->len,
              view->question->text);
  phase (out, view);
}

static void
joined (GString *out, const char *name, guint n_players)
{
  add_line (out, ngettext ("Joined: %s (%u player)", "Joined: %s (%u players)", n_players), name,
            n_players);
}

static void
request (GString *out, const HuRequest *waiting)
{
  if (waiting->reclaim)
    add_line (out, _ ("A phone asks for the seat of %s. Type “approve” or “refuse”, and the name."),
              waiting->name);
  else
    add_line (out, _ ("%s asks to join. Type “approve” or “refuse”, and the name."), waiting->name);
}

static void
command (GString *out, const char *name, const char *failure)
{
  const char *const quiet[] = { "add-time", "kick",     "kick-recent", "rename",     "approve",
                                "refuse",   "lock",     "unlock",      "hide-names", "show-names",
                                "strike",   "unstrike", NULL };

  /* The other commands show in the game itself, and failures go to standard error. */
  if (failure == NULL && g_strv_contains (quiet, name))
    add_line (out, "%s", _ ("Done."));
}

const HuVoice hu_voice_plain = { opened,        moved,  phase,   add_tally,
                                 pause_changed, joined, request, command };
