#include "cli/subcommand.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

gboolean
hu_subcommand_fail_usage (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (
    error, g_error_new_valist (G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, format, arguments));
  va_end (arguments);
  return FALSE;
}

gboolean
hu_subcommand_parse (GOptionContext *context,
                     GStrv *arguments,
                     const char *missing,
                     const char **operand,
                     GError **error)
{
  char **rest;

  if (!g_option_context_parse_strv (context, arguments, error))
    return FALSE;

  rest = *arguments + 1;
  if (g_strcmp0 (rest[0], "--") == 0)
    rest++;

  *operand = rest[0];
  if (rest[0] == NULL)
    return missing == NULL || hu_subcommand_fail_usage (error, "%s", missing);
  return rest[1] == NULL ||
         hu_subcommand_fail_usage (error, _ ("Unexpected argument “%s”"), rest[1]);
}

gboolean
hu_subcommand_parse_game (const char *text, gint64 *id, GError **error)
{
  *id = 0;
  return g_str_equal (text, "last") ||
         g_ascii_string_to_signed (text, 10, 1, G_MAXINT64, id, NULL) ||
         hu_subcommand_fail_usage (error,
                                   _ ("A game is a number from “handsup list games”, or “last”"));
}

gboolean
hu_subcommand_print (const char *text, GError **error)
{
  int cause;

  if (fputs (text, stdout) != EOF && fflush (stdout) != EOF)
    return TRUE;

  cause = errno;
  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (cause), _ ("Cannot write the output: %s"),
               g_strerror (cause));
  return FALSE;
}
