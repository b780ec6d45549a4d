#include <glib/gi18n.h>
#include <locale.h>

#include "app/application.h"
#include "cli/cli.h"
#include "config.h"

static gboolean
connect_display (void)
{
  /* The desktop matches windows to the application by this name. */
  g_set_prgname (HU_APP_ID);
  g_set_application_name (_ ("Hands Up"));
  return gtk_init_check ();
}

static int
show_room (HuHost *host, HuRoom *room)
{
  g_autoptr (GApplication) application = hu_application_new_for_room (host, room);

  return g_application_run (application, 0, NULL);
}

int
main (int argc, char **argv)
{
  static const HuCliDisplay display = { connect_display, show_room };
  g_autoptr (GApplication) application = NULL;

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, HU_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  if (hu_cli_handles (argc, argv))
    return hu_cli_run (argc, argv, &display);

  if (!connect_display ())
    {
      g_printerr ("%s\n", _ ("Hands Up found no display to open its window on. To run a game from "
                             "a terminal, use “handsup host QUIZ --headless”."));
      return EXIT_FAILURE;
    }

  application = hu_application_new ();
  return g_application_run (application, argc, argv);
}
