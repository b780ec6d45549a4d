#include <glib/gi18n.h>

#include "cli/quiz-argument.h"
#include "cli/serving.h"
#include "cli/subcommand.h"

static gboolean
parse_game_options (const char *mode,
                    const char *pace,
                    const char *scoring,
                    HuGameOptions *options,
                    GError **error)
{
  if (mode != NULL && !g_str_equal (mode, "live"))
    return hu_subcommand_fail_usage (error, _ ("%s takes one of: %s"), "--mode", "live");
  if (pace != NULL && !hu_pace_from_string (pace, &options->pace))
    return hu_subcommand_fail_usage (error, _ ("%s takes one of: %s"), "--pace", "auto, manual");
  if (scoring != NULL && !hu_scoring_from_string (scoring, &options->scoring))
    return hu_subcommand_fail_usage (error, _ ("%s takes one of: %s"), "--scoring",
                                     "speed, accuracy");
  if (options->max_players < 1 || options->max_players > HU_MAX_PLAYERS)
    return hu_subcommand_fail_usage (error, _ ("%s takes a number from %u to %u"), "--max-players",
                                     1, HU_MAX_PLAYERS);
  return TRUE;
}

gboolean
hu_subcommand_host (GStrv *arguments, const HuCliDisplay *display, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new ("host FILE|ID");
  g_auto (HuServing) serving = { 0 };
  g_autoptr (HuHost) host = NULL;
  g_autoptr (HuQuiz) quiz = NULL;
  g_autoptr (HuRoom) room = NULL;
  g_autofree char *mode = NULL;
  g_autofree char *pace = NULL;
  g_autofree char *scoring = NULL;
  HuGameOptions options = HU_GAME_OPTIONS_INIT;
  const GOptionEntry entries[] = {
    { "mode", 0, 0, G_OPTION_ARG_STRING, &mode, N_ ("The kind of room"), "live" },
    { "pace", 0, 0, G_OPTION_ARG_STRING, &pace, N_ ("Whether results wait for you (default: auto)"),
      "auto|manual" },
    { "scoring", 0, 0, G_OPTION_ARG_STRING, &scoring, N_ ("What earns points (default: speed)"),
      "speed|accuracy" },
    { "shuffle", 0, 0, G_OPTION_ARG_NONE, &options.shuffle, N_ ("Shuffle questions and options") },
    { "aliases", 0, 0, G_OPTION_ARG_NONE, &options.aliases,
      N_ ("Show aliases, and keep names for the report") },
    { "max-players", 0, 0, G_OPTION_ARG_INT, &options.max_players, N_ ("How many may join"), "N" },
    G_OPTION_ENTRY_NULL,
  };
  const char *source;

  hu_serving_add_options (&serving, context);
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!hu_subcommand_parse (context, arguments,
                            _ ("Say which quiz: a file, or its id in the library"), &source,
                            error) ||
      !parse_game_options (mode, pace, scoring, &options, error))
    return FALSE;

  host = hu_serving_prepare (&serving, display, error);
  quiz = host != NULL ? hu_quiz_argument_load (hu_host_get_store (host), source, error) : NULL;
  room = quiz != NULL ? hu_host_open_room (host, quiz, &options, &serving.listen, error) : NULL;
  return room != NULL && hu_serving_run (&serving, host, room, HU_DEFAULT_PORT, display, error);
}
