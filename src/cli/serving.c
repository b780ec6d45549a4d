#include "cli/serving.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

#include "cli/commentary.h"
#include "cli/prompt.h"
#include "cli/subcommand.h"
#include "server/origin.h"

void
hu_serving_add_options (HuServing *self, GOptionContext *context)
{
  const GOptionEntry entries[] = {
    { "headless", 0, 0, G_OPTION_ARG_NONE, &self->headless,
      N_ ("Run in the terminal, with no stage") },
    { "json", 0, 0, G_OPTION_ARG_NONE, &self->json, N_ ("Print one JSON object a line") },
    { "bind", 0, 0, G_OPTION_ARG_STRING, &self->bind, N_ ("Listen on this IP address only"),
      N_ ("ADDRESS") },
    { "port", 0, 0, G_OPTION_ARG_STRING, &self->port,
      N_ ("Listen on this port or the next free one; 0 for any"), "N" },
    { "public-url", 0, 0, G_OPTION_ARG_STRING, &self->public_url,
      N_ ("Where phones go, behind a proxy or tunnel"), "URL" },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
}

void
hu_serving_clear (HuServing *self)
{
  g_free (self->bind);
  g_free (self->port);
  g_free (self->public_url);
}

static gboolean
check_options (HuServing *self, GError **error)
{
  g_autoptr (GError) fault = NULL;
  g_autoptr (HuPublicUrl) url =
    self->public_url != NULL ? hu_public_url_new (self->public_url, &fault) : NULL;
  gint64 port = HU_USUAL_PORT;

  if (self->public_url != NULL && url == NULL)
    return hu_subcommand_fail_usage (error, "%s", fault->message);
  if (self->bind != NULL && !g_hostname_is_ip_address (self->bind))
    return hu_subcommand_fail_usage (error, _ ("%s takes an IP address, such as %s"), "--bind",
                                     "127.0.0.1");
  if (self->port != NULL && !g_ascii_string_to_signed (self->port, 10, 0, G_MAXUINT16, &port, NULL))
    return hu_subcommand_fail_usage (error, _ ("%s takes a number from %u to %u"), "--port", 0,
                                     G_MAXUINT16);

  self->listen = (HuListenOptions){ self->bind, (int) port, self->public_url };
  return TRUE;
}

HuHost *
hu_serving_prepare (HuServing *self, const HuCliDisplay *display, GError **error)
{
  g_autoptr (HuStore) store = NULL;

  if (!check_options (self, error))
    return NULL;

  if (!self->headless && !display->connect ())
    {
      g_set_error_literal (
        error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
        _ ("There is no display for the stage; add --headless to play in the terminal"));
      return NULL;
    }

  store = hu_store_open (NULL, error);
  return store != NULL ? hu_host_new (store) : NULL;
}

static gboolean
on_stop_signal (gpointer room)
{
  hu_room_close (room);
  return G_SOURCE_CONTINUE;
}

gboolean
hu_serving_run (HuServing *self,
                HuHost *host,
                HuRoom *room,
                guint16 usual_port,
                const HuCliDisplay *display,
                GError **error)
{
  const guint signal_ids[] = {
    g_unix_signal_add (SIGINT, on_stop_signal, room),
    g_unix_signal_add (SIGTERM, on_stop_signal, room),
    g_unix_signal_add (SIGHUP, on_stop_signal, room),
  };
  g_autoptr (HuPrinter) printer = hu_printer_new ();
  g_autoptr (HuCommentary) commentary = hu_commentary_new (host, room, printer, self->json);
  G_GNUC_UNUSED g_autoptr (HuPrompt) prompt = hu_prompt_new (host, room, commentary, printer);
  int wanted_port = self->listen.port == HU_USUAL_PORT ? usual_port : self->listen.port;
  gboolean shown = TRUE;

  if (wanted_port != 0 && wanted_port != hu_host_get_port (host))
    hu_printer_warn (printer, _ ("Port %d is taken, so this room uses port %d"), wanted_port,
                     hu_host_get_port (host));

  if (!self->headless)
    {
      shown = display->show (host, room) == EXIT_SUCCESS;
      hu_room_close (room);
    }
  while (!hu_room_is_closed (room) || g_main_context_pending (NULL))
    g_main_context_iteration (NULL, TRUE);

  for (guint i = 0; i < G_N_ELEMENTS (signal_ids); i++)
    g_source_remove (signal_ids[i]);

  if (!shown)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("The stage could not be shown"));
  return shown;
}
