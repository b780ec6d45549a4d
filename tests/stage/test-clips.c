/* Plays clips through GStreamer, into speakers that only note what is asked of them. */

#include <gst/base/gstbasesink.h>

#include "inspection.h"
#include "rounds.h"

#define SAMPLE_RATE 8000
#define LONG_MS 100000
#define SHORT_MS 100
/* Much longer than the player takes to react. */
#define A_WHILE_MS 300
#define FAILURE "cannot be played"

G_DECLARE_FINAL_TYPE (TestSpeakers, test_speakers, TEST, SPEAKERS, GstBaseSink)

struct _TestSpeakers
{
  GstBaseSink parent_instance;
};

G_DEFINE_FINAL_TYPE (TestSpeakers, test_speakers, GST_TYPE_BASE_SINK)

/* All are atomic. */
static int n_opened;
static int n_open;
static int n_playing;

static GstStateChangeReturn
test_speakers_change_state (GstElement *element, GstStateChange change)
{
  g_atomic_int_add (&n_opened, change == GST_STATE_CHANGE_READY_TO_PAUSED);
  g_atomic_int_add (&n_open, (change == GST_STATE_CHANGE_READY_TO_PAUSED) -
                               (change == GST_STATE_CHANGE_PAUSED_TO_READY));
  g_atomic_int_add (&n_playing, (change == GST_STATE_CHANGE_PAUSED_TO_PLAYING) -
                                  (change == GST_STATE_CHANGE_PLAYING_TO_PAUSED));
  g_main_context_wakeup (NULL);
  return GST_ELEMENT_CLASS (test_speakers_parent_class)->change_state (element, change);
}

static void
test_speakers_class_init (TestSpeakersClass *klass)
{
  GstElementClass *element_class = GST_ELEMENT_CLASS (klass);

  element_class->change_state = test_speakers_change_state;
  gst_element_class_set_static_metadata (element_class, "Speakers", "Sink/Audio", "Silent", "Test");
  gst_element_class_add_pad_template (
    element_class, gst_pad_template_new ("sink", GST_PAD_SINK, GST_PAD_ALWAYS, GST_CAPS_ANY));
}

static void
test_speakers_init (TestSpeakers *self)
{
}

/* The machine's own are never used. */
static void
plug_in_speakers (gboolean plugged)
{
  GList *sinks = gst_element_factory_list_get_elements (
    GST_ELEMENT_FACTORY_TYPE_SINK | GST_ELEMENT_FACTORY_TYPE_MEDIA_AUDIO, GST_RANK_NONE);

  for (GList *link = sinks; link != NULL; link = link->next)
    {
      gboolean is_ours = g_str_equal (GST_OBJECT_NAME (link->data), "testspeakers");

      gst_plugin_feature_set_rank (link->data,
                                   plugged && is_ours ? GST_RANK_PRIMARY : GST_RANK_NONE);
    }
  gst_plugin_feature_list_free (sinks);
}

/* Sun's format has the simplest header. */
static GBytes *
new_silence (guint ms)
{
  guint n_samples = ms * (SAMPLE_RATE / 1000);
  const guint32 header[] = { 0x2e736e64, 24, n_samples, 2, SAMPLE_RATE, 1 };
  guint32 *words = g_malloc0 (sizeof header + n_samples);

  for (guint i = 0; i < G_N_ELEMENTS (header); i++)
    words[i] = GUINT32_TO_BE (header[i]);
  return g_bytes_new_take (words, sizeof header + n_samples);
}

/* Takes @clip, for the first of two questions. */
static Classroom *
new_class (GBytes *clip, gboolean has_speakers)
{
  static const Round rounds[] = {
    { "heard", "'kind': 'boolean', 'text': 'This is a flute.', 'correct': true" },
    { "silent", "'kind': 'slide', 'text': 'Woodwind'" },
    { 0 },
  };
  g_autoptr (HuQuiz) quiz = rounds_new_quiz (rounds);
  HuQuestion *question = quiz->questions->pdata[0];
  Classroom *class;

  question->audio = g_new0 (HuAttachment, 1);
  *question->audio = (HuAttachment){ .is_audio = TRUE, .full = clip };
  WAIT_UNTIL (g_atomic_int_get (&n_open) == 0);
  g_atomic_int_set (&n_opened, 0);
  plug_in_speakers (has_speakers);

  class = classroom_new_for_quiz (quiz, 1024, 768);
  classroom_skip_to (class, HU_PHASE_QUESTION);
  return class;
}

static void
test_follows_the_game (void)
{
  g_autoptr (Classroom) class = new_class (new_silence (LONG_MS), TRUE);

  WAIT_UNTIL (g_atomic_int_get (&n_playing) == 1);
  classroom_skip_to (class, HU_PHASE_ANSWERING);
  g_assert_true (classroom_shows (class, "Audio clip"));
  inspect_stage (class, "clip");
  run_for (A_WHILE_MS);
  g_assert_cmpint (g_atomic_int_get (&n_playing), ==, 1);

  classroom_command (class, HU_COMMAND_PAUSE);
  WAIT_UNTIL (g_atomic_int_get (&n_playing) == 0);
  classroom_command (class, HU_COMMAND_CONTINUE);
  WAIT_UNTIL (g_atomic_int_get (&n_playing) == 1);

  classroom_skip_to (class, HU_PHASE_RESULT);
  WAIT_UNTIL (g_atomic_int_get (&n_open) == 0);
  classroom_skip_to (class, HU_PHASE_QUESTION);
  g_assert_cmpint (g_atomic_int_get (&n_opened), ==, 1);
  g_assert_false (classroom_shows (class, "Audio clip"));
  g_assert_false (
    g_action_group_get_action_enabled (G_ACTION_GROUP (class->window), "replay-clip"));
}

static void
test_plays_once_unless_asked (void)
{
  g_autoptr (Classroom) class = new_class (new_silence (SHORT_MS), TRUE);

  WAIT_UNTIL (g_atomic_int_get (&n_opened) == 1 && g_atomic_int_get (&n_open) == 0);
  classroom_skip_to (class, HU_PHASE_ANSWERING);
  run_for (A_WHILE_MS);
  g_assert_cmpint (g_atomic_int_get (&n_opened), ==, 1);
  g_assert_false (classroom_shows (class, FAILURE));

  classroom_activate (class, "win.replay-clip");
  WAIT_UNTIL (g_atomic_int_get (&n_opened) == 2);
}

static void
test_stops_with_the_stage (void)
{
  g_autoptr (Classroom) class = new_class (new_silence (LONG_MS), TRUE);

  WAIT_UNTIL (g_atomic_int_get (&n_playing) == 1);
  hu_room_close (class->room);
  WAIT_UNTIL (class->window == NULL);
  run_for (3 * A_WHILE_MS);
  g_assert_cmpint (g_atomic_int_get (&n_open), ==, 0);
}

static void
assert_goes_on_without (Classroom *class)
{
  WAIT_UNTIL (classroom_shows (class, FAILURE));
  classroom_skip_to (class, HU_PHASE_ANSWERING);
  g_assert_cmpstr (classroom_get_scene (class), ==, "HuAnsweringScene");
}

static void
test_no_speakers (void)
{
  g_autoptr (Classroom) class = new_class (new_silence (LONG_MS), FALSE);

  assert_goes_on_without (class);
}

static void
test_damaged (void)
{
  g_autoptr (Classroom) class = new_class (g_bytes_new_static ("OggS, but no more", 17), TRUE);

  assert_goes_on_without (class);
}

int
main (int argc, char **argv)
{
  init_stage_test (&argc, &argv);
  gst_init (NULL, NULL);
  gst_element_register (NULL, "testspeakers", GST_RANK_NONE, test_speakers_get_type ());

  g_test_add_func ("/clips/follows-the-game", test_follows_the_game);
  g_test_add_func ("/clips/plays-once-unless-asked", test_plays_once_unless_asked);
  g_test_add_func ("/clips/stops-with-the-stage", test_stops_with_the_stage);
  g_test_add_func ("/clips/no-speakers", test_no_speakers);
  g_test_add_func ("/clips/damaged", test_damaged);
  return g_test_run ();
}
