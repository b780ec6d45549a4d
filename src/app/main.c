#include <glib/gi18n.h>
#include <locale.h>

#include "cli/cli.h"
#include "config.h"

static gboolean
connect_display (void)
{
  return FALSE;
}

int
main (int argc, char **argv)
{
  static const HuCliDisplay display = { connect_display };

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, HU_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  return hu_cli_handles (argc, argv) ? hu_cli_run (argc, argv, &display) : EXIT_FAILURE;
}
