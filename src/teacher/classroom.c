#include "teacher/classroom.h"

#include <glib/gi18n.h>

#include "room/interrupted.h"
#include "stage/stage-window.h"
#include "teacher/samples.h"

struct _HuClassroom
{
  GObject parent_instance;

  GtkApplication *application; /* (unowned) */
  GSettings *settings;         /* (owned) */
  HuHost *host;                /* (owned) */
  GPtrArray *open_rooms;       /* (owned) (element-type HuRoom) */
  HuRoom *room;                /* (unowned) (nullable): the open room that is on the stage */
  GtkWindow *stage;            /* (weak) (nullable) */
  gboolean closing;
};

G_DEFINE_FINAL_TYPE (HuClassroom, hu_classroom, G_TYPE_OBJECT)

enum
{
  CHANGED,
  PLAY_ANOTHER,
  LIBRARY_CHANGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
emit_changed (HuClassroom *self)
{
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
emit_play_another (HuClassroom *self)
{
  g_signal_emit (self, signals[PLAY_ANOTHER], 0);
}

static void
apply_network_choice (HuClassroom *self)
{
  g_autofree char *interface = g_settings_get_string (self->settings, "network-interface");

  hu_network_prefer (hu_host_get_network (self->host), interface);
}

/* The teacher who closes an empty lobby has picked the wrong quiz, and wants no offer to resume it.
 * If cancelling fails, that offer is the only harm. */
static void
discard_if_unused (HuClassroom *self, HuRoom *room)
{
  if (!self->closing && hu_room_get_view (room)->phase == HU_PHASE_LOBBY &&
      hu_room_get_n_seats (room) == 0)
    hu_interrupted_settle (hu_host_get_store (self->host), hu_room_get_game_id (room),
                           HU_COMMAND_CANCEL, NULL);
}

static void
on_room_closed (HuClassroom *self, HuRoom *room)
{
  if (room == self->room)
    {
      self->room = NULL;
      g_clear_weak_pointer (&self->stage);
      emit_changed (self);
    }
  g_ptr_array_remove (self->open_rooms, room);
}

static void
keep_until_closed (HuClassroom *self, HuRoom *room)
{
  g_ptr_array_add (self->open_rooms, g_object_ref (room));
  g_signal_connect_object (room, "closed", G_CALLBACK (on_room_closed), self, G_CONNECT_SWAPPED);
}

/* The options borrow @public_url, which the caller frees. */
static HuListenOptions
read_listen_options (HuClassroom *self, char **public_url)
{
  guint16 port;

  g_settings_get (self->settings, "port", "q", &port);
  *public_url = g_settings_get_string (self->settings, "public-url");
  return (HuListenOptions){ .port = port, .public_url = **public_url != '\0' ? *public_url : NULL };
}

static void
hu_classroom_finalize (GObject *object)
{
  HuClassroom *self = HU_CLASSROOM (object);

  g_clear_weak_pointer (&self->stage);
  g_ptr_array_unref (self->open_rooms);
  g_object_unref (self->host);
  g_object_unref (self->settings);

  G_OBJECT_CLASS (hu_classroom_parent_class)->finalize (object);
}

static void
hu_classroom_class_init (HuClassroomClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hu_classroom_finalize;

  signals[CHANGED] = g_signal_new ("changed", HU_TYPE_CLASSROOM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[LIBRARY_CHANGED] = g_signal_new ("library-changed", HU_TYPE_CLASSROOM, G_SIGNAL_RUN_LAST,
                                           0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[PLAY_ANOTHER] = g_signal_new ("play-another", HU_TYPE_CLASSROOM, G_SIGNAL_RUN_LAST, 0,
                                        NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
hu_classroom_init (HuClassroom *self)
{
  self->open_rooms = g_ptr_array_new_with_free_func (g_object_unref);
}

HuClassroom *
hu_classroom_new (GtkApplication *application, GSettings *settings, HuHost *host)
{
  HuClassroom *self = g_object_new (HU_TYPE_CLASSROOM, NULL);

  self->application = application;
  self->settings = g_object_ref (settings);
  self->host = g_object_ref (host);

  g_signal_connect_object (settings, "changed::network-interface",
                           G_CALLBACK (apply_network_choice), self, G_CONNECT_SWAPPED);
  apply_network_choice (self);
  return self;
}

void
hu_classroom_report_library_change (HuClassroom *self)
{
  g_signal_emit (self, signals[LIBRARY_CHANGED], 0);
}

GtkApplication *
hu_classroom_get_application (HuClassroom *self)
{
  return self->application;
}

GSettings *
hu_classroom_get_settings (HuClassroom *self)
{
  return self->settings;
}

HuHost *
hu_classroom_get_host (HuClassroom *self)
{
  return self->host;
}

HuRoom *
hu_classroom_get_room (HuClassroom *self)
{
  return self->room;
}

GtkWindow *
hu_classroom_get_stage (HuClassroom *self)
{
  return self->stage;
}

gboolean
hu_classroom_is_busy (HuClassroom *self)
{
  return self->room != NULL && !hu_phase_is_over (hu_room_get_view (self->room)->phase);
}

void
hu_classroom_show_room (HuClassroom *self, HuRoom *room, GdkMonitor *monitor)
{
  HuStageWindow *stage = hu_stage_window_new (self->application, self->settings, self->host, room);
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();

  if (self->room != NULL)
    hu_room_close (self->room);

  keep_until_closed (self, room);
  self->room = room;
  g_set_weak_pointer (&self->stage, GTK_WINDOW (stage));

  g_signal_connect_object (room, "view-changed", G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (room, "roster-changed", G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (stage, "play-another", G_CALLBACK (emit_play_another), self,
                           G_CONNECT_SWAPPED);

  /* In a group of its own, the stage still takes keys while the teacher's window has a dialog. */
  gtk_window_group_add_window (group, self->stage);
  hu_stage_window_present (stage, monitor);
  emit_changed (self);
}

gboolean
hu_classroom_play (HuClassroom *self,
                   HuQuiz *quiz,
                   const HuGameOptions *options,
                   GdkMonitor *monitor,
                   GError **error)
{
  g_autofree char *public_url = NULL;
  HuListenOptions listen = read_listen_options (self, &public_url);
  g_autoptr (HuRoom) room = hu_host_open_room (self->host, quiz, options, &listen, error);

  if (room == NULL)
    return FALSE;

  g_signal_connect_object (room, "closed", G_CALLBACK (discard_if_unused), self, G_CONNECT_SWAPPED);
  hu_classroom_show_room (self, room, monitor);
  return TRUE;
}

gboolean
hu_classroom_resume (HuClassroom *self, gint64 game, GdkMonitor *monitor, GError **error)
{
  g_autofree char *public_url = NULL;
  HuListenOptions listen = read_listen_options (self, &public_url);
  g_autoptr (HuRoom) room = NULL;

  /* The phones are still trying the port that the game had. */
  listen.port = HU_USUAL_PORT;
  room = hu_host_resume_room (self->host, game, &listen, error);

  if (room != NULL)
    hu_classroom_show_room (self, room, monitor);
  return room != NULL;
}

gboolean
hu_classroom_rehearse (HuClassroom *self, HuQuiz *quiz, GError **error)
{
  g_autofree char *public_url = NULL;
  HuListenOptions listen = read_listen_options (self, &public_url);
  g_autoptr (HuRoom) room = NULL;
  char *title;

  /* One rehearsal simply gives way to the next. */
  if (self->room != NULL && hu_room_get_game_id (self->room) == 0)
    hu_room_close (self->room);

  title = g_strdup_printf (_ ("Rehearsal: %s"), quiz->title);
  g_free (quiz->title);
  quiz->title = title;

  room = hu_host_open_rehearsal (self->host, quiz, &listen, error);
  if (room != NULL)
    hu_classroom_show_room (self, room, NULL);
  return room != NULL;
}

HuRoom *
hu_classroom_open_trial (HuClassroom *self, GError **error)
{
  g_autofree char *public_url = NULL;
  HuListenOptions listen = read_listen_options (self, &public_url);
  HuGameOptions options = HU_GAME_OPTIONS_INIT;
  g_autoptr (GPtrArray) samples = hu_samples_load ();
  HuQuiz *quiz = samples->pdata[0];
  HuRoom *room;

  /* A trial never leaves its lobby, where a phone shows nothing of the quiz but its title. */
  g_free (quiz->title);
  quiz->title = g_strdup (_ ("Network Test"));

  room = hu_host_open_trial_room (self->host, quiz, &options, &listen, error);
  if (room != NULL)
    keep_until_closed (self, room);
  return room;
}

void
hu_classroom_close (HuClassroom *self)
{
  self->closing = TRUE;
  while (self->open_rooms->len > 0)
    {
      /* Asked on every turn, since a click that was already queued can open one more. */
      for (guint i = 0; i < self->open_rooms->len; i++)
        hu_room_close (self->open_rooms->pdata[i]);
      g_main_context_iteration (NULL, TRUE);
    }
}
