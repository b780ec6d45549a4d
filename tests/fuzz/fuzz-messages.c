/* Plays a script against a real room. A line's first byte picks one of three connections or the
 * teacher; the rest is the message, with PIN replaced, or the command. Every reply must be JSON. */

#include "base/json-reader.h"
#include "config.h"
#include "quiz/quiz-file.h"
#include "room/client.h"

#define N_CLIENTS 3

int LLVMFuzzerTestOneInput (const guint8 *data, size_t size);

static const char quiz_text[] =
  "{\"questions\":["
  "{\"kind\":\"choice\",\"text\":\"?\",\"options\":[1,2,3],\"correct\":1},"
  "{\"kind\":\"boolean\",\"text\":\"?\",\"correct\":true},"
  "{\"kind\":\"multi\",\"text\":\"?\",\"options\":[1,2,3],\"correct\":1},"
  "{\"kind\":\"text\",\"text\":\"?\",\"correct\":\"a\"},"
  "{\"kind\":\"number\",\"text\":\"?\",\"correct\":1},"
  "{\"kind\":\"order\",\"text\":\"?\",\"options\":[1,2,3]},"
  "{\"kind\":\"match\",\"text\":\"?\",\"pairs\":[[1,2],[3,4]]},"
  "{\"kind\":\"cloud\",\"text\":\"?\"},"
  "{\"kind\":\"slide\",\"text\":\"?\"}]}";

static void
check_reply (gpointer dropped, const char *text)
{
  g_autoptr (JsonNode) reply = hu_json_read (text, strlen (text), HU_MAX_FILE_DEPTH, NULL);

  g_assert_nonnull (reply);
}

static void
note_drop (gpointer dropped, HuDropReason reason)
{
  *(gboolean *) dropped = TRUE;
}

static void
teach (HuRoom *room, const char *line)
{
  guint choice = (guchar) line[0] % 24;
  guint number = (guchar) line[1] % 4;
  g_autofree char *name = g_utf8_make_valid (line + 2, -1);
  HuHostView *view = hu_room_get_view (room);

  if (choice <= HU_COMMAND_UNSTRIKE)
    hu_room_command (room, &(HuCommand){ choice, number, number, name }, NULL);
  else if (choice % 2 == 0 && hu_room_get_n_requests (room) > 0)
    hu_room_answer_request (room, hu_room_get_request (room, 0).id, number > 0);
  else
    hu_room_play_another (room, view->quiz, &view->options, NULL);
}

static void
play (HuRooms *rooms, HuRoom *room, const char *script)
{
  static const HuTransport transport = { check_reply, note_drop };
  g_auto (GStrv) lines = g_strsplit (script, "\n", -1);
  HuClient *clients[N_CLIENTS] = { NULL };
  gboolean dropped[N_CLIENTS] = { FALSE };

  for (char **line = lines; *line != NULL && strlen (*line) >= 3; line++)
    {
      g_autoptr (GString) message = g_string_new (*line + 1);
      guint who = (guchar) * *line % (N_CLIENTS + 1);

      if (who == N_CLIENTS)
        {
          teach (room, message->str);
          continue;
        }

      if (dropped[who] || g_str_equal (message->str, "close"))
        g_clear_pointer (&clients[who], hu_client_free);
      dropped[who] = FALSE;
      if (clients[who] == NULL)
        clients[who] = hu_client_new (rooms, "192.0.2.1", &transport, &dropped[who]);

      g_string_replace (message, "PIN", hu_room_get_pin (room), 0);
      hu_client_receive (clients[who], message->str, message->len);
    }

  hu_room_close (room);
  while (!hu_room_is_closed (room))
    g_main_context_iteration (NULL, TRUE);
  for (guint who = 0; who < N_CLIENTS; who++)
    g_clear_pointer (&clients[who], hu_client_free);
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  static HuStore *store;
  g_autoptr (HuQuiz) quiz = hu_quiz_file_read (quiz_text, strlen (quiz_text), "Quiz", NULL);
  g_autofree char *script = g_strndup ((const char *) data, size);
  g_autoptr (HuRooms) rooms = NULL;
  g_autoptr (HuRoom) room = NULL;

  if (store == NULL)
    store = hu_store_open (HU_BUILD_DIR "/tests/fuzz/library", NULL);

  rooms = hu_rooms_new (store);
  room =
    hu_rooms_open_trial (rooms, quiz, &(HuGameOptions){ .shuffle = TRUE, .max_players = 3 }, NULL);
  play (rooms, room, script != NULL ? script : "");
  return 0;
}
