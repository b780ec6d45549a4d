/* As with the cues, GStreamer stays off the main thread, where loading it or opening the speakers
 * would hold up a frame. */

#include "stage/clip-player.h"

#include <glib/gi18n.h>
#include <gst/gst.h>

#define PIPELINE                                                                                   \
  "giostreamsrc name=source ! decodebin ! audioconvert ! audioresample ! "                         \
  "autoaudiosink name=speakers"
#define REACTION_TIME (25 * GST_MSECOND)

/* All that a thread shares with the player. */
typedef struct
{
  GBytes *bytes;   /* (owned) */
  gboolean paused; /* (atomic) */
} Playback;

struct _HuClipPlayer
{
  GObject parent_instance;

  HuDirector *director; /* (owned) */
  HuHostView *view;     /* (owned) (nullable): the last one followed */
  GTask *task;          /* (owned) (nullable): its data is a Playback */
};

G_DEFINE_FINAL_TYPE (HuClipPlayer, hu_clip_player, G_TYPE_OBJECT)

static void
playback_free (gpointer data)
{
  Playback *playback = data;

  g_bytes_unref (playback->bytes);
  g_free (playback);
}

static GstElement *
new_pipeline (GBytes *bytes)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);
  g_autoptr (GstElement) source = NULL;
  GstElement *pipeline;

  if (!gst_init_check (NULL, NULL, NULL))
    return NULL;

  pipeline = gst_parse_launch_full (PIPELINE, NULL, GST_PARSE_FLAG_FATAL_ERRORS, NULL);
  if (pipeline == NULL)
    return NULL;

  source = gst_bin_get_by_name (GST_BIN (pipeline), "source");
  g_object_set (source, "stream", stream, NULL);
  return gst_object_ref_sink (pipeline);
}

/* Without speakers, autoaudiosink only warns, and then plays to nobody. */
static gboolean
is_failure (GstMessage *message)
{
  return GST_MESSAGE_TYPE (message) == GST_MESSAGE_ERROR ||
         g_str_equal (GST_MESSAGE_SRC_NAME (message), "speakers");
}

static gboolean
play_to_end (GstElement *pipeline, Playback *playback, GCancellable *cancellable)
{
  g_autoptr (GstBus) bus = gst_element_get_bus (pipeline);
  GstState state = GST_STATE_NULL;

  while (!g_cancellable_is_cancelled (cancellable))
    {
      GstState wanted = g_atomic_int_get (&playback->paused) ? GST_STATE_PAUSED : GST_STATE_PLAYING;
      g_autoptr (GstMessage) message = NULL;

      if (wanted != state && gst_element_set_state (pipeline, wanted) == GST_STATE_CHANGE_FAILURE)
        return FALSE;
      state = wanted;

      message = gst_bus_timed_pop_filtered (
        bus, REACTION_TIME, GST_MESSAGE_EOS | GST_MESSAGE_ERROR | GST_MESSAGE_WARNING);
      if (message != NULL && GST_MESSAGE_TYPE (message) == GST_MESSAGE_EOS)
        break;
      if (message != NULL && is_failure (message))
        return FALSE;
    }
  return TRUE;
}

static void
play_in_thread (GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
  Playback *playback = data;
  g_autoptr (GstElement) pipeline = new_pipeline (playback->bytes);
  gboolean played = pipeline != NULL && play_to_end (pipeline, playback, cancellable);

  if (pipeline != NULL)
    gst_element_set_state (pipeline, GST_STATE_NULL);
  g_task_return_boolean (task, played);
}

static void
on_ended (GObject *unused, GAsyncResult *result, gpointer data)
{
  HuClipPlayer *self = data;

  /* The player may be gone by now. */
  if (g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (result))))
    return;

  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    hu_director_notify (self->director, _ ("The audio clip cannot be played"));
  g_clear_object (&self->task);
}

static void
stop (HuClipPlayer *self)
{
  if (self->task != NULL)
    g_cancellable_cancel (g_task_get_cancellable (self->task));
  g_clear_object (&self->task);
}

static void
start (HuClipPlayer *self, gboolean paused)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Playback playback = { g_bytes_ref (hu_clip_find (self->view)), paused };

  stop (self);
  self->task = g_task_new (NULL, cancellable, on_ended, self);
  g_task_set_task_data (self->task, g_memdup2 (&playback, sizeof playback), playback_free);
  g_task_run_in_thread (self->task, play_in_thread);
}

static gboolean
is_asking (const HuHostView *view)
{
  return view->phase == HU_PHASE_QUESTION || view->phase == HU_PHASE_ANSWERING;
}

static void
follow_view (HuClipPlayer *self)
{
  g_autoptr (HuHostView) previous = self->view;
  HuHostView *view = hu_room_get_view (hu_director_get_room (self->director));
  gboolean paused = view->paused != 0;

  self->view = hu_host_view_ref (view);
  if (previous == NULL || previous->question != view->question)
    {
      stop (self);
      if (is_asking (view) && hu_clip_find (view) != NULL)
        start (self, paused);
    }
  else if (previous->phase != view->phase && !is_asking (view))
    stop (self);
  else if (self->task != NULL && paused != (previous->paused != 0))
    {
      Playback *playback = g_task_get_task_data (self->task);

      g_atomic_int_set (&playback->paused, paused);
    }
}

static void
hu_clip_player_finalize (GObject *object)
{
  HuClipPlayer *self = HU_CLIP_PLAYER (object);

  stop (self);
  g_object_unref (self->director);
  hu_host_view_unref (self->view);

  G_OBJECT_CLASS (hu_clip_player_parent_class)->finalize (object);
}

static void
hu_clip_player_class_init (HuClipPlayerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hu_clip_player_finalize;
}

static void
hu_clip_player_init (HuClipPlayer *self)
{
}

HuClipPlayer *
hu_clip_player_new (HuDirector *director)
{
  HuClipPlayer *self = g_object_new (HU_TYPE_CLIP_PLAYER, NULL);

  self->director = g_object_ref (director);
  g_signal_connect_object (hu_director_get_room (director), "view-changed",
                           G_CALLBACK (follow_view), self, G_CONNECT_SWAPPED);
  follow_view (self);
  return self;
}

void
hu_clip_player_replay (HuClipPlayer *self)
{
  g_return_if_fail (hu_clip_find (self->view) != NULL);

  start (self, FALSE);
}

GBytes *
hu_clip_find (const HuHostView *view)
{
  if (!is_asking (view) && view->phase != HU_PHASE_RESULT)
    return NULL;
  return view->question->audio != NULL ? view->question->audio->full : NULL;
}
