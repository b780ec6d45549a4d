#include "cli/cli.h"

#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/subcommand.h"
#include "cli/table.h"
#include "cli/text.h"
#include "config.h"

#define EXIT_USAGE 2

typedef struct
{
  const char *name;
  const char *summary;
  HuSubcommandFunc run;
} Subcommand;

static const Subcommand subcommands[] = {
  { "host", N_ ("Open a room for a quiz"), hu_subcommand_host },
  { "resume", N_ ("Reopen a game that was interrupted"), hu_subcommand_resume },
  { "list", N_ ("List quizzes or games"), hu_subcommand_list },
  { "report", N_ ("Show a game’s results"), hu_subcommand_report },
};

static const Subcommand *
find_subcommand (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (subcommands); i++)
    if (g_str_equal (name, subcommands[i].name))
      return &subcommands[i];
  return NULL;
}

/* A bare word that names no file is more likely a mistyped command than a quiz. */
static gboolean
looks_like_file (const char *argument)
{
  return strpbrk (argument, "./") != NULL || g_file_test (argument, G_FILE_TEST_EXISTS);
}

gboolean
hu_cli_handles (int argc, char **argv)
{
  if (argc < 2 || g_str_has_prefix (argv[1], "--gapplication-"))
    return FALSE;
  return argv[1][0] == '-' || find_subcommand (argv[1]) != NULL || !looks_like_file (argv[1]);
}

static gboolean
print_help (GError **error)
{
  g_autoptr (GString) out = g_string_new (NULL);
  g_autoptr (HuTable) table = hu_table_new ("lll");

  for (guint i = 0; i < G_N_ELEMENTS (subcommands); i++)
    {
      hu_table_add (table, "");
      hu_table_add (table, subcommands[i].name);
      hu_table_add (table, _ (subcommands[i].summary));
    }

  g_string_append_printf (out, "%s\n  handsup [FILE]\n  handsup COMMAND [--help]\n\n%s\n\n%s\n",
                          _ ("Usage:"), _ ("With no command, Hands Up opens its window."),
                          _ ("Commands:"));
  hu_table_write (table, out);
  return hu_subcommand_print (out->str, error);
}

static gboolean
dispatch (char **argv, const HuCliDisplay *display, GError **error)
{
  const Subcommand *subcommand = find_subcommand (argv[1]);
  g_auto (GStrv) arguments = g_strdupv (argv + 1);

  if (subcommand != NULL)
    return subcommand->run (&arguments, display, error);
  if (g_strv_contains ((const char *[]){ "help", "--help", "-h", NULL }, argv[1]))
    return print_help (error);
  if (g_str_equal (argv[1], "--version"))
    return hu_subcommand_print ("handsup " HU_VERSION "\n", error);
  return hu_subcommand_fail_usage (error, _ ("Unknown command “%s”"), argv[1]);
}

int
hu_cli_run (int argc, char **argv, const HuCliDisplay *display)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *message = NULL;

  g_set_prgname ("handsup");
  if (dispatch (argv, display, &error))
    return EXIT_SUCCESS;

  message = hu_text_for_terminal (error->message);
  fprintf (stderr, "handsup: %s\n", message);
  if (error->domain != G_OPTION_ERROR)
    return EXIT_FAILURE;

  fprintf (stderr, "%s\n", _ ("Try “handsup --help”."));
  return EXIT_USAGE;
}
