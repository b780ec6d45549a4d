#include "cli/serving.h"
#include "cli/subcommand.h"
#include "room/interrupted.h"

gboolean
hu_subcommand_resume (GStrv *arguments, const HuCliDisplay *display, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new ("resume [GAME]");
  g_auto (HuServing) serving = { 0 };
  g_autoptr (HuHost) host = NULL;
  g_autoptr (HuGameInfo) game = NULL;
  g_autoptr (HuRoom) room = NULL;
  const char *operand;
  gint64 id = 0;

  hu_serving_add_options (&serving, context);
  if (!hu_subcommand_parse (context, arguments, NULL, &operand, error) ||
      (operand != NULL && !hu_subcommand_parse_game (operand, &id, error)))
    return FALSE;

  host = hu_serving_prepare (&serving, display, error);
  game = host != NULL ? hu_interrupted_find (hu_host_get_store (host), id, error) : NULL;
  room = game != NULL ? hu_host_resume_room (host, game->id, &serving.listen, error) : NULL;
  return room != NULL && hu_serving_run (&serving, host, room, game->port, display, error);
}
