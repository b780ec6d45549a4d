#pragma once

#include "cli/cli.h"

G_BEGIN_DECLS

/* Each gets the arguments from its own name on. An error in G_OPTION_ERROR means wrong usage. */
typedef gboolean (*HuSubcommandFunc) (GStrv *arguments,
                                      const HuCliDisplay *display,
                                      GError **error);

gboolean hu_subcommand_host (GStrv *arguments, const HuCliDisplay *display, GError **error);
gboolean hu_subcommand_list (GStrv *arguments, const HuCliDisplay *display, GError **error);
gboolean hu_subcommand_report (GStrv *arguments, const HuCliDisplay *display, GError **error);
gboolean hu_subcommand_resume (GStrv *arguments, const HuCliDisplay *display, GError **error);

/* Always returns FALSE. */
gboolean hu_subcommand_fail_usage (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Takes the options out of @arguments, and finds the one operand among the rest. Without
 * @missing, which says what is needed, @operand may come back NULL. */
gboolean hu_subcommand_parse (GOptionContext *context,
                              GStrv *arguments,
                              const char *missing,
                              const char **operand,
                              GError **error);

/* A game's id, or 0 for "last". */
gboolean hu_subcommand_parse_game (const char *text, gint64 *id, GError **error);

/* Writes to standard output, and fails if that does. */
gboolean hu_subcommand_print (const char *text, GError **error);

G_END_DECLS
