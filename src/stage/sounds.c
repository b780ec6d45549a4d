/* GtkMediaFile would load GStreamer on the main thread, which can take seconds, and aborts when a
 * plug-in is missing. Here a cue is played from start to end by a thread that shares nothing. */

#include "stage/sounds.h"

#include <gst/gst.h>

#include "config.h"
#include "data/sounds/sounds-resources.h"

#define MAX_VOICES 3
#define MAX_CUE_TIME (5 * GST_SECOND)
/* A cue that comes later than this belongs to something no longer on the stage. */
#define MAX_DELAY (300 * G_TIME_SPAN_MILLISECOND)

typedef struct
{
  const char *name; /* (nullable): NULL only loads GStreamer */
  gint64 asked_at;
} Job;

static const char *const cue_names[] = {
  [HU_CUE_JOIN] = "join",       [HU_CUE_COUNT] = "count",   [HU_CUE_OPTIONS] = "options",
  [HU_CUE_TICK] = "tick",       [HU_CUE_RESULT] = "result", [HU_CUE_RISE] = "rise",
  [HU_CUE_FANFARE] = "fanfare",
};

static void
play_to_end (GstElement *player, const char *name)
{
  g_autofree char *uri = g_strdup_printf ("resource://" HU_RESOURCE_PATH "/sounds/%s.ogg", name);
  g_autoptr (GstBus) bus = gst_element_get_bus (player);
  g_autoptr (GstMessage) last_message = NULL;

  g_object_set (player, "uri", uri, NULL);
  if (gst_element_set_state (player, GST_STATE_PLAYING) != GST_STATE_CHANGE_FAILURE)
    last_message =
      gst_bus_timed_pop_filtered (bus, MAX_CUE_TIME, GST_MESSAGE_EOS | GST_MESSAGE_ERROR);
  gst_element_set_state (player, GST_STATE_NULL);
}

static void
run_job (gpointer data, gpointer unused)
{
  g_autofree Job *job = data;
  g_autoptr (GstElement) player = NULL;

  if (!gst_init_check (NULL, NULL, NULL))
    return;

  player = gst_element_factory_make ("playbin", NULL);
  if (player == NULL)
    return;

  gst_object_ref_sink (player);
  if (job->name != NULL && g_get_monotonic_time () - job->asked_at < MAX_DELAY)
    play_to_end (player, job->name);
}

static void
queue_job (const char *name)
{
  static GThreadPool *voices;
  Job job = { name, g_get_monotonic_time () };

  if (voices == NULL)
    {
      /* Naming the bundle keeps the linker from dropping it. */
      hu_sounds_get_resource ();
      voices = g_thread_pool_new (run_job, NULL, MAX_VOICES, FALSE, NULL);
    }

  if (g_thread_pool_unprocessed (voices) < MAX_VOICES)
    g_thread_pool_push (voices, g_memdup2 (&job, sizeof job), NULL);
}

void
hu_sounds_prepare (void)
{
  queue_job (NULL);
}

void
hu_sounds_play (HuCue cue)
{
  queue_job (cue_names[cue]);
}
