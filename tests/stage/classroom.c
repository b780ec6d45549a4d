#include "classroom.h"

#include <glib/gstdio.h>

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

#include "base/json-writer.h"
#include "config.h"
#include "quiz/quiz-file.h"
#include "widgets/fit-label.h"

static char *
new_prose (guint n_characters)
{
  GString *text = g_string_new (NULL);

  while (text->len < n_characters)
    g_string_append (text,
                     "Photosynthesis turns light, water and <b>air</b> into sugar & oxygen. ");
  return g_string_free (g_string_truncate (text, n_characters), FALSE);
}

HuQuiz *
classroom_new_quiz (void)
{
  return classroom_new_wordy_quiz (400, 300);
}

HuQuiz *
classroom_new_wordy_quiz (guint question_length, guint option_length)
{
  g_autofree char *question = new_prose (question_length);
  g_autofree char *option = new_prose (option_length - strlen ("0 "));
  g_autofree char *explanation = new_prose (MAX (question_length, 500));
  g_autoptr (GString) json = g_string_new (NULL);
  g_autoptr (GError) error = NULL;
  HuQuiz *quiz;

  g_string_printf (
    json,
    "{\"title\": \"The Solar System\", \"questions\": ["
    "{\"kind\": \"choice\", \"text\": \"Which planet has the shortest day?\", \"correct\": [0],"
    " \"options\": [\"Jupiter\", \"Mars\", \"Mercury\", \"Neptune\"], \"seconds\": 60,"
    " \"explanation\": \"Jupiter turns once in just under ten hours.\"},"
    "{\"kind\": \"boolean\", \"text\": \"Mars has two moons.\", \"correct\": true,"
    " \"seconds\": 0, \"weight\": 2},"
    "{\"kind\": \"choice\", \"text\": \"%s\", \"explanation\": \"%s\", \"seconds\": 300,"
    " \"correct\": [0], \"options\": [",
    question, explanation);
  for (guint i = 0; i < HU_MAX_OPTIONS; i++)
    g_string_append_printf (json, "%s\"%u %s\"", i > 0 ? "," : "", i, option);
  g_string_append (json, "]}]}");

  quiz = hu_quiz_file_read (json->str, json->len, "", &error);
  g_assert_no_error (error);
  return quiz;
}

static GtkApplication *
get_application (void)
{
  static GtkApplication *application;

  if (application == NULL)
    {
      application = gtk_application_new (NULL, G_APPLICATION_NON_UNIQUE);
      g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
    }
  return application;
}

static void
open_room (Classroom *self, HuQuiz *quiz)
{
  const HuListenOptions listen = { "127.0.0.1", 0, "http://192.0.2.24:8484" };
  const HuGameOptions options = { .pace = HU_PACE_MANUAL, .max_players = HU_MAX_PLAYERS };
  g_autoptr (GError) error = NULL;

  self->folder = g_dir_make_tmp ("handsup-stage-XXXXXX", &error);
  g_assert_no_error (error);
  self->store = hu_store_open (self->folder, &error);
  g_assert_no_error (error);
  self->host = hu_host_new (self->store);
  self->room = hu_host_open_room (self->host, quiz, &options, &listen, &error);
  g_assert_no_error (error);
}

Classroom *
classroom_new (int width, int height)
{
  g_autoptr (HuQuiz) quiz = classroom_new_quiz ();

  return classroom_new_for_quiz (quiz, width, height);
}

Classroom *
classroom_new_for_quiz (HuQuiz *quiz, int width, int height)
{
  Classroom *self = g_new0 (Classroom, 1);
  g_autoptr (GSettingsBackend) backend = g_memory_settings_backend_new ();
  g_autoptr (GPtrArray) stacks = NULL;
  HuStageWindow *window;

  open_room (self, quiz);
  self->session = soup_session_new_with_options ("proxy-resolver", NULL, NULL);
  self->players = g_ptr_array_new_with_free_func (g_object_unref);
  self->settings = g_settings_new_with_backend (HU_APP_ID, backend);
  g_settings_set_boolean (self->settings, "stage-muted", TRUE);

  window = hu_stage_window_new (get_application (), self->settings, self->host, self->room);
  g_set_weak_pointer (&self->window, GTK_WIDGET (window));
  gtk_window_set_default_size (GTK_WINDOW (window), width, height);
  hu_stage_window_present (window, NULL);
  wait_for_frame (self->window);

  stacks = list_shown (self->window, HU_TYPE_SCENE_STACK);
  self->stack = stacks->pdata[0];
  return self;
}

static void
remove_tree (const char *path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  const char *name;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      remove_tree (child);
    }
  g_remove (path);
}

void
classroom_free (Classroom *self)
{
  if (self->window != NULL)
    hu_room_close (self->room);
  WAIT_UNTIL (self->window == NULL);

  for (guint i = 0; i < self->players->len; i++)
    WAIT_UNTIL (soup_websocket_connection_get_state (self->players->pdata[i]) ==
                SOUP_WEBSOCKET_STATE_CLOSED);

  g_ptr_array_unref (self->players);
  g_object_unref (self->session);
  g_object_unref (self->settings);
  g_object_unref (self->room);
  g_object_unref (self->host);
  g_object_unref (self->store);
  remove_tree (self->folder);
  g_free (self->folder);
  g_free (self);
}

static void
keep_result (GObject *source, GAsyncResult *result, gpointer slot)
{
  *(GAsyncResult **) slot = g_object_ref (result);
}

static SoupWebsocketConnection *
connect_player (Classroom *self)
{
  g_autofree char *url = g_strdup_printf ("ws://127.0.0.1:%u/ws", hu_host_get_port (self->host));
  g_autoptr (SoupMessage) message = soup_message_new ("GET", url);
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;
  SoupWebsocketConnection *player;

  soup_session_websocket_connect_async (self->session, message, NULL, NULL, G_PRIORITY_DEFAULT,
                                        NULL, keep_result, &result);
  WAIT_UNTIL (result != NULL);
  player = soup_session_websocket_connect_finish (self->session, result, &error);
  g_assert_no_error (error);
  return player;
}

void
classroom_join (Classroom *self, const char *name)
{
  SoupWebsocketConnection *player = connect_player (self);
  g_autofree char *token = g_strdup_printf ("%032x", self->players->len + 1);
  g_autoptr (GString) json = g_string_new (NULL);
  gboolean replied = FALSE;
  gulong id = g_signal_connect_swapped (player, "message", G_CALLBACK (set_flag), &replied);

  hu_json_begin_object (json, NULL);
  hu_json_add_string (json, "type", "join");
  hu_json_add_string (json, "pin", hu_room_get_pin (self->room));
  hu_json_add_string (json, "name", name);
  hu_json_add_string (json, "token", token);
  hu_json_end_object (json);
  soup_websocket_connection_send_text (player, json->str);

  WAIT_UNTIL (replied);
  g_signal_handler_disconnect (player, id);
  g_ptr_array_add (self->players, player);
}

void
classroom_fill (Classroom *self, guint n_players)
{
  static const char *const names[] = {
    "Nguyễn Lan", "WWWWWWWWWWWWWWWWWWWWWWWW", "مريم",  "李",  "👩‍🚀", "<b>&amp;",
    "Bo",         "Maximiliana Featherstone", "Kwame", "Zoë",
  };

  for (guint i = self->players->len; i < n_players; i++)
    {
      g_autofree char *numbered = g_strdup_printf ("Player %u", i + 1);

      classroom_join (self, i < G_N_ELEMENTS (names) ? names[i] : numbered);
    }
  wait_for_frame (self->window);
}

void
classroom_answer (Classroom *self, guint player, const char *value)
{
  g_autofree char *json =
    g_strdup_printf ("{\"type\": \"answer\", \"question\": %u, \"value\": %s}",
                     classroom_get_view (self)->round, value);

  soup_websocket_connection_send_text (self->players->pdata[player], json);
}

void
classroom_command (Classroom *self, HuCommandType type)
{
  g_autoptr (HuHostView) before = hu_host_view_ref (hu_room_get_view (self->room));
  g_autoptr (GError) error = NULL;

  hu_room_command (self->room, &(HuCommand){ type }, &error);
  g_assert_no_error (error);
  WAIT_UNTIL (classroom_get_view (self) != before);
  wait_for_frame (self->window);
}

void
classroom_skip_to (Classroom *self, HuPhase phase)
{
  while (classroom_get_view (self)->phase != phase)
    classroom_command (self, HU_COMMAND_NEXT);
}

void
classroom_activate (Classroom *self, const char *action)
{
  g_assert_true (gtk_widget_activate_action (self->window, action, NULL));
  wait_for_frame (self->window);
}

const HuHostView *
classroom_get_view (Classroom *self)
{
  return hu_room_get_view (self->room);
}

static void
collect_shown (GtkWidget *widget, GType type, GPtrArray *found)
{
  if (!gtk_widget_get_mapped (widget))
    return;

  if (G_TYPE_CHECK_INSTANCE_TYPE (widget, type))
    g_ptr_array_add (found, widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    collect_shown (child, type, found);
}

GPtrArray *
list_shown (GtkWidget *widget, GType type)
{
  GPtrArray *found = g_ptr_array_new ();

  collect_shown (widget, type, found);
  return found;
}

gboolean
classroom_shows (Classroom *self, const char *text)
{
  g_autoptr (GPtrArray) widgets = list_shown (self->window, GTK_TYPE_WIDGET);

  for (guint i = 0; i < widgets->len; i++)
    {
      gpointer widget = widgets->pdata[i];

      if ((HU_IS_FIT_LABEL (widget) && strstr (hu_fit_label_get_text (widget), text) != NULL) ||
          (GTK_IS_LABEL (widget) && strstr (gtk_label_get_text (widget), text) != NULL))
        return TRUE;
    }
  return FALSE;
}

const char *
classroom_get_scene (Classroom *self)
{
  return G_OBJECT_TYPE_NAME (hu_scene_stack_get_top (self->stack));
}
