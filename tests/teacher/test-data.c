#include "config.h"
#include "game/options.h"
#include "quiz/kind.h"
#include "quiz/quiz-file.h"
#include "server/host.h"
#include "teacher/samples.h"
#include "teacher/screens.h"

#define N_CHOICE_SAMPLES 3

/* Counts, for each position among a choice's options, the questions whose key is there. */
static void
count_keys (const HuQuiz *quiz, guint *counts)
{
  g_autofree char *text = hu_quiz_file_write (quiz);
  g_autoptr (JsonNode) root = json_from_string (text, NULL);
  JsonArray *questions = json_object_get_array_member (json_node_get_object (root), "questions");

  for (guint i = 0; i < json_array_get_length (questions); i++)
    {
      JsonNode *key =
        json_object_get_member (json_array_get_object_element (questions, i), "correct");

      if (JSON_NODE_HOLDS_ARRAY (key))
        counts[json_array_get_int_element (json_node_get_array (key), 0)]++;
    }
}

static void
test_samples (void)
{
  g_autoptr (GPtrArray) samples = hu_samples_load ();

  g_assert_cmpuint (samples->len, ==, N_CHOICE_SAMPLES + 1);
  for (guint i = 0; i < N_CHOICE_SAMPLES; i++)
    {
      const HuQuiz *quiz = samples->pdata[i];
      guint counts[HU_MAX_OPTIONS] = { 0 };

      g_assert_cmpuint (quiz->questions->len, ==, 10);
      for (guint j = 0; j < quiz->questions->len; j++)
        g_assert_nonnull (((HuQuestion *) quiz->questions->pdata[j])->explanation);

      count_keys (quiz, counts);
      for (guint position = 0; position < 4; position++)
        g_assert_true (counts[position] == 1 || counts[position] == 2);
    }
}

static void
test_last_sample_has_every_kind (void)
{
  g_autoptr (GPtrArray) samples = hu_samples_load ();
  g_autoptr (GHashTable) kinds = g_hash_table_new (NULL, NULL);
  const HuQuiz *quiz = samples->pdata[N_CHOICE_SAMPLES];

  for (guint i = 0; i < quiz->questions->len; i++)
    {
      const HuQuestion *question = quiz->questions->pdata[i];

      g_assert_true (question->explanation != NULL || !hu_question_is_graded (question));
      g_hash_table_add (kinds, (gpointer) question->kind);
    }

  for (const HuKind *const *kind = hu_kind_list (); *kind != NULL; kind++)
    g_assert_true (g_hash_table_contains (kinds, *kind));
}

static void
assert_enum_matches (GSettings *settings, const char *key, const char *const *names)
{
  for (int value = 0; names[value] != NULL; value++)
    {
      g_assert_true (g_settings_set_string (settings, key, names[value]));
      g_assert_cmpint (g_settings_get_enum (settings, key), ==, value);
    }
}

static void
test_schema (void)
{
  g_autoptr (GSettings) settings = g_settings_new (HU_APP_ID);
  guint16 port;

  g_settings_get (settings, "port", "q", &port);
  g_assert_cmpuint (port, ==, HU_DEFAULT_PORT);
  g_assert_cmpint (g_settings_get_enum (settings, "pace"), ==, HU_PACE_MANUAL);

  assert_enum_matches (settings, "pace", hu_pace_names);
  assert_enum_matches (settings, "scoring", hu_scoring_names);
}

static void
test_projector (void)
{
  g_assert_cmpuint (hu_screen_rank ("HDMI-1", FALSE), >, hu_screen_rank ("eDP-1", TRUE));
  g_assert_cmpuint (hu_screen_rank ("HDMI-1", TRUE), >, hu_screen_rank ("eDP-1", FALSE));
  g_assert_cmpuint (hu_screen_rank ("VGA-1", FALSE), >, hu_screen_rank ("DP-1", TRUE));
  g_assert_cmpuint (hu_screen_rank (NULL, FALSE), >, hu_screen_rank (NULL, TRUE));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/data/samples", test_samples);
  g_test_add_func ("/data/every-kind", test_last_sample_has_every_kind);
  g_test_add_func ("/data/schema", test_schema);
  g_test_add_func ("/data/projector", test_projector);
  return g_test_run ();
}
