#include "game/report.h"

#include <glib/gi18n.h>

#include "cli/subcommand.h"
#include "cli/table.h"
#include "cli/text.h"
#include "store/games.h"
#include "store/records.h"

static void
add_player (const HuReport *report, guint seat, HuTable *table)
{
  HuStanding standing = hu_standings_get (report->standings, seat);
  HuSummary summary = hu_report_summarise (report, seat);
  const guint figures[] = {
    standing.rank, standing.score,    summary.right,   summary.partly_right,
    summary.wrong, summary.no_answer, summary.offline, summary.joined_late
  };

  for (guint i = 0; i < G_N_ELEMENTS (figures); i++)
    hu_table_add_number (table, figures[i]);
  hu_table_add (table, hu_record_get_seat (report->record, seat)->name);
}

/* The name comes last, where neither its width nor its direction can disturb the figures. */
static char *
write_table (const HuReport *report, gint64 game)
{
  const char *headings[] = { _ ("Rank"),    _ ("Score"),       _ ("Right"),
                             _ ("Partly"),  _ ("Wrong"),       _ ("No answer"),
                             _ ("Offline"), _ ("Joined late"), _ ("Name") };
  const HuRecord *record = report->record;
  g_autofree char *title = hu_text_for_terminal (record->quiz->title);
  g_autoptr (HuTable) table = hu_table_new ("rrrrrrrrl");
  GString *out = g_string_new (title);

  g_string_append_c (out, '\n');
  /* Translators: the game's number, its status, and how far it got. */
  g_string_append_printf (out, _ ("Game %lld, %s; questions asked: %u of %u"), (long long) game,
                          hu_phase_to_status (record->progress.phase),
                          hu_standings_get_n_rounds (report->standings),
                          record->quiz->questions->len);
  g_string_append (out, "\n\n");

  for (guint i = 0; i < G_N_ELEMENTS (headings); i++)
    hu_table_add (table, headings[i]);
  for (guint place = 0; place < hu_standings_get_n_places (report->standings); place++)
    add_player (report, hu_standings_get_seat_at (report->standings, place), table);
  hu_table_write (table, out);
  return g_string_free (out, FALSE);
}

static char *
write_json (const HuReport *report, gint64 game)
{
  g_autofree char *json = hu_report_to_json (report, game);

  return g_strconcat (json, "\n", NULL);
}

static char *
write_report (gint64 id, gboolean json, GError **error)
{
  g_autoptr (HuStore) store = hu_store_open (NULL, error);
  g_autoptr (HuGameInfo) game = store != NULL ? hu_store_find_game (store, id, error) : NULL;
  HuRecord *record = game != NULL ? hu_store_load_record (store, game->id, error) : NULL;
  g_autoptr (HuReport) report = record != NULL ? hu_report_new (record) : NULL;

  return report != NULL ? (json ? write_json : write_table) (report, game->id) : NULL;
}

static gboolean
save_report (const char *text, const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (path);

  return g_file_replace_contents (file, text, strlen (text), NULL, FALSE, G_FILE_CREATE_NONE, NULL,
                                  NULL, error);
}

gboolean
hu_subcommand_report (GStrv *arguments, const HuCliDisplay *display, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new ("report GAME|last");
  g_autofree char *format = NULL;
  g_autofree char *output = NULL;
  g_autofree char *text = NULL;
  const GOptionEntry entries[] = {
    { "format", 0, 0, G_OPTION_ARG_STRING, &format, N_ ("How to write it (default: table)"),
      "table|json" },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("Write to a file"), N_ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };
  const char *game;
  gboolean json;
  gint64 id;

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!hu_subcommand_parse (context, arguments, _ ("Say which game: its number, or “last”"), &game,
                            error) ||
      !hu_subcommand_parse_game (game, &id, error))
    return FALSE;

  json = g_strcmp0 (format, "json") == 0;
  if (format != NULL && !json && !g_str_equal (format, "table"))
    return hu_subcommand_fail_usage (error, _ ("%s takes one of: %s"), "--format", "table, json");

  text = write_report (id, json, error);
  return text != NULL &&
         (output != NULL ? save_report (text, output, error) : hu_subcommand_print (text, error));
}
