#include "teacher/it-note.h"

#include <glib/gi18n.h>

char *
hu_it_note_write (HuHost *host)
{
  const HuAddress *address = hu_network_get_chosen (hu_host_get_network (host));
  g_autofree char *origin = hu_host_dup_origin (host);
  GString *note = g_string_new (
    _ ("I run classroom quizzes with Hands Up. Students’ phones connect straight to my computer "
       "over the school’s network. No internet access is needed, and nothing is installed on the "
       "phones."));

  g_string_append (note, "\n\n");
  g_string_append_printf (
    note,
    _ ("Please allow connections from the students’ Wi-Fi to TCP port %u on my computer, for HTTP "
       "and WebSocket. Client isolation (AP isolation), rules between VLANs and the computer’s own "
       "firewall can each block them. The port is open only during a game."),
    hu_host_get_port (host));

  g_string_append (note, "\n\n");
  g_string_append_printf (note, _ ("Computer: %s"), g_get_host_name ());
  if (address != NULL)
    g_string_append_printf (note, ", %s (%s)", address->ip, address->interface);

  if (origin != NULL)
    {
      g_string_append_c (note, '\n');
      g_string_append_printf (note, _ ("Phones open: %s"), origin);
    }
  return g_string_free (note, FALSE);
}
