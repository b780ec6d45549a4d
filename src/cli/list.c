#include <glib/gi18n.h>

#include "base/json-writer.h"
#include "cli/subcommand.h"
#include "cli/table.h"
#include "store/games.h"
#include "store/quizzes.h"

typedef struct
{
  const char *name;
  GPtrArray *(*list) (HuStore *store, GError **error);
  const char *alignment;
  const char *headings[6];
  void (*add_cells) (gconstpointer item, HuTable *table);
  void (*add_members) (gconstpointer item, GString *out);
} Listing;

static char *
format_time (gint64 seconds, const char *format)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (seconds);

  return time != NULL ? g_date_time_format (time, format) : g_strdup ("");
}

static void
add_quiz_cells (gconstpointer item, HuTable *table)
{
  const HuQuizInfo *quiz = item;

  hu_table_add_number (table, quiz->id);
  hu_table_add_number (table, quiz->n_questions);
  hu_table_add (table, quiz->title);
}

static void
add_quiz_members (gconstpointer item, GString *out)
{
  const HuQuizInfo *quiz = item;

  hu_json_add_int (out, "id", quiz->id);
  hu_json_add_string (out, "title", quiz->title);
  hu_json_add_int (out, "questions", quiz->n_questions);
  hu_json_add_int (out, "unfinished", quiz->n_unfinished);
}

static void
add_game_cells (gconstpointer item, HuTable *table)
{
  const HuGameInfo *game = item;
  g_autofree char *opened = format_time (game->opened, "%F %R");

  hu_table_add_number (table, game->id);
  hu_table_add (table, opened);
  hu_table_add (table, hu_phase_to_status (game->phase));
  hu_table_add_number (table, game->n_players);
  hu_table_add (table, game->title);
}

static void
add_game_members (gconstpointer item, GString *out)
{
  const HuGameInfo *game = item;
  g_autofree char *opened = format_time (game->opened, "%FT%T%:z");

  hu_json_add_int (out, "id", game->id);
  hu_json_add_string (out, "title", game->title);
  hu_json_add_string (out, "status", hu_phase_to_status (game->phase));
  hu_json_add_string (out, "pin", game->pin);
  hu_json_add_int (out, "players", game->n_players);
  hu_json_add_int (out, "questions", game->n_questions);
  hu_json_add_string (out, "opened", opened);
}

static const Listing listings[] = {
  { "quizzes",
    hu_store_list_quizzes,
    "rrl",
    { N_ ("Id"), N_ ("Questions"), N_ ("Title") },
    add_quiz_cells,
    add_quiz_members },
  { "games",
    hu_store_list_games,
    "rllrl",
    { N_ ("Id"), N_ ("Opened"), N_ ("Status"), N_ ("Players"), N_ ("Title") },
    add_game_cells,
    add_game_members },
};

static void
write_json (const Listing *listing, GPtrArray *items, GString *out)
{
  hu_json_begin_array (out, NULL);
  for (guint i = 0; i < items->len; i++)
    {
      hu_json_begin_object (out, NULL);
      listing->add_members (items->pdata[i], out);
      hu_json_end_object (out);
    }
  hu_json_end_array (out);
  g_string_append_c (out, '\n');
}

static void
write_table (const Listing *listing, GPtrArray *items, GString *out)
{
  g_autoptr (HuTable) table = hu_table_new (listing->alignment);

  for (guint i = 0; listing->headings[i] != NULL; i++)
    hu_table_add (table, _ (listing->headings[i]));
  for (guint i = 0; i < items->len; i++)
    listing->add_cells (items->pdata[i], table);
  hu_table_write (table, out);
}

static gboolean
print_listing (const Listing *listing, gboolean json, GError **error)
{
  g_autoptr (HuStore) store = hu_store_open (NULL, error);
  g_autoptr (GPtrArray) items = store != NULL ? listing->list (store, error) : NULL;
  g_autoptr (GString) out = g_string_new (NULL);

  if (items == NULL)
    return FALSE;

  (json ? write_json : write_table) (listing, items, out);
  return hu_subcommand_print (out->str, error);
}

gboolean
hu_subcommand_list (GStrv *arguments, const HuCliDisplay *display, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new ("list quizzes|games");
  const char *usage = _ ("Say what to list: “quizzes” or “games”");
  gboolean json = FALSE;
  const GOptionEntry entries[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Print a JSON array") },
    G_OPTION_ENTRY_NULL,
  };
  const char *name;

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!hu_subcommand_parse (context, arguments, usage, &name, error))
    return FALSE;

  for (guint i = 0; i < G_N_ELEMENTS (listings); i++)
    if (g_str_equal (name, listings[i].name))
      return print_listing (&listings[i], json, error);
  return hu_subcommand_fail_usage (error, "%s", usage);
}
