/* Plays every kind of question on the stage. */

#include "inspection.h"
#include "rounds.h"
#include "stage/kind-view.h"

/* Longer than the stage takes a second press for part of the first. */
#define BETWEEN_PRESSES_MS 900

typedef struct
{
  const char *name;
  const Round *rounds;
  int width;
  int height;
  guint n_players;
} Setting;

static Classroom *
new_class (const Round *rounds, int width, int height, guint n_players)
{
  g_autoptr (HuQuiz) quiz = rounds_new_quiz (rounds);
  Classroom *class = classroom_new_for_quiz (quiz, width, height);

  classroom_fill (class, n_players);
  classroom_skip_to (class, HU_PHASE_QUESTION);
  return class;
}

static const Round *
find_round (const char *name)
{
  for (const Round *round = ordinary_rounds; round->name != NULL; round++)
    if (g_str_equal (round->name, name))
      return round;
  return NULL;
}

static Classroom *
new_class_at_result (const char *name)
{
  const Round rounds[] = { *find_round (name), *find_round ("boolean"), { 0 } };
  Classroom *class = new_class (rounds, 640, 360, 7);

  classroom_skip_to (class, HU_PHASE_ANSWERING);
  round_answer (rounds, class);
  return class;
}

static void
inspect (Classroom *class, const Round *round, const char *moment)
{
  g_autofree char *name = g_strconcat (round->name, "-", moment, NULL);

  inspect_stage (class, name);
}

static void
assert_no_entry_shown (Classroom *class)
{
  const GArray *entries = classroom_get_view (class)->entries;

  g_assert_cmpuint (entries->len, >, 0);
  for (guint i = 0; i < entries->len; i++)
    g_assert_false (classroom_shows (class, g_array_index (entries, HuEntry, i).text));
}

static void
play_round (Classroom *class, const Round *round)
{
  classroom_skip_to (class, HU_PHASE_QUESTION);
  inspect (class, round, "reading");
  classroom_command (class, HU_COMMAND_NEXT);
  if (round->answer == NULL)
    return;

  inspect (class, round, "answering");
  round_answer (round, class);
  if (classroom_get_view (class)->covered)
    {
      inspect (class, round, "covered");
      assert_no_entry_shown (class);
      classroom_command (class, HU_COMMAND_UNCOVER);
    }
  inspect (class, round, "result");
}

static void
test_layout (gconstpointer data)
{
  const Setting *setting = data;
  g_autoptr (Classroom) class =
    new_class (setting->rounds, setting->width, setting->height, setting->n_players);

  for (const Round *round = setting->rounds; round->name != NULL; round++)
    play_round (class, round);
}

static void
test_right_to_left (void)
{
  gtk_widget_set_default_direction (GTK_TEXT_DIR_RTL);
  test_layout (&(Setting){ NULL, ordinary_rounds, 1280, 720, 12 });
  gtk_widget_set_default_direction (GTK_TEXT_DIR_LTR);
}

static void
test_every_kind_is_played (void)
{
  for (const HuKind *const *kind = hu_kind_list (); *kind != NULL; kind++)
    {
      const HuKindView *view = hu_kind_view_find (*kind);

      g_assert_true ((view->new_result != NULL) == ((*kind)->tally != NULL));
      g_assert_nonnull (find_round ((*kind)->name));
    }
}

static void
test_slides (void)
{
  g_autoptr (Classroom) class = new_class (ordinary_rounds, 640, 360, 1);
  g_autoptr (GPtrArray) timers = list_shown (class->window, GTK_TYPE_PROGRESS_BAR);

  g_assert_true (classroom_shows (class, "Bright ideas"));
  g_assert_true (classroom_shows (class, "Next"));
  g_assert_false (classroom_shows (class, "No points"));
  g_assert_cmpuint (timers->len, ==, 0);

  classroom_command (class, HU_COMMAND_NEXT);
  g_assert_true (classroom_shows (class, "    glow ();"));
  g_assert_false (classroom_shows (class, "Bright ideas"));
}

static void
test_keys_wait_for_the_result (void)
{
  const Round rounds[] = { *find_round ("text"), *find_round ("number"), { 0 } };
  const char *const keys[] = { "Braille", "1903 ± 5" };
  g_autoptr (Classroom) class = new_class (rounds, 640, 360, 0);

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      classroom_skip_to (class, HU_PHASE_ANSWERING);
      g_assert_false (classroom_shows (class, keys[i]));
      classroom_skip_to (class, HU_PHASE_RESULT);
      g_assert_true (classroom_shows (class, keys[i]));
    }
}

static void
test_poll_has_no_key (void)
{
  g_autoptr (Classroom) class = new_class_at_result ("poll");

  g_assert_true (classroom_shows (class, "not scored"));
  g_assert_false (classroom_shows (class, "Correct"));
}

static void
click_entry (Classroom *class, const char *entry)
{
  g_autoptr (GPtrArray) buttons = list_shown (class->window, GTK_TYPE_BUTTON);

  for (guint i = 0; i < buttons->len; i++)
    {
      GVariant *target = gtk_actionable_get_action_target_value (buttons->pdata[i]);

      if (target != NULL && g_str_equal (g_variant_get_string (target, NULL), entry))
        {
          g_signal_emit_by_name (buttons->pdata[i], "clicked");
          return;
        }
    }
  g_assert_not_reached ();
}

static void
check_reveal_and_strike (const char *round, const char *struck, const char *kept)
{
  g_autoptr (Classroom) class = new_class_at_result (round);

  assert_no_entry_shown (class);
  classroom_activate (class, "win.reveal-entries");
  WAIT_UNTIL (classroom_shows (class, struck));
  g_assert_false (classroom_shows (class, "Reveal"));

  click_entry (class, struck);
  WAIT_UNTIL (!classroom_shows (class, struck));
  wait_for_frame (class->window);
  g_assert_true (classroom_shows (class, kept));
}

static void
test_reveal_and_strike (void)
{
  /* A player's backticks are not code. */
  check_reveal_and_strike ("text", "Morse", "`Brail`");
  check_reveal_and_strike ("cloud", "teleporter", "jetpack");
}

static void
test_clicker_is_warned_of_a_covered_cloud (void)
{
  g_autoptr (Classroom) class = new_class_at_result ("cloud");

  run_for (BETWEEN_PRESSES_MS);
  classroom_activate (class, "win.next");
  classroom_activate (class, "win.next");
  run_for (BETWEEN_PRESSES_MS);
  g_assert_true (classroom_get_view (class)->covered);
  g_assert_true (classroom_shows (class, "Press again"));

  classroom_activate (class, "win.next");
  WAIT_UNTIL (classroom_get_view (class)->phase != HU_PHASE_RESULT);
  g_assert_false (classroom_shows (class, "teleporter"));
}

static void
test_clicker_passes_covered_mistakes (void)
{
  g_autoptr (Classroom) class = new_class_at_result ("text");

  run_for (BETWEEN_PRESSES_MS);
  classroom_activate (class, "win.next");
  WAIT_UNTIL (classroom_get_view (class)->phase != HU_PHASE_RESULT);
  g_assert_false (classroom_shows (class, "Morse"));
}

int
main (int argc, char **argv)
{
  static const Setting settings[] = {
    { "unanswered", ordinary_rounds, 1024, 768, 0 },
    { "ordinary", ordinary_rounds, 1280, 720, 24 },
    { "extreme-small", extreme_rounds, 1024, 768, 110 },
    { "extreme-large", extreme_rounds, 1920, 1080, 110 },
  };

  init_stage_test (&argc, &argv);
  g_test_add_func ("/kinds/every-kind-is-played", test_every_kind_is_played);
  g_test_add_func ("/kinds/slides", test_slides);
  g_test_add_func ("/kinds/keys-wait-for-the-result", test_keys_wait_for_the_result);
  g_test_add_func ("/kinds/poll-has-no-key", test_poll_has_no_key);
  g_test_add_func ("/kinds/reveal-and-strike", test_reveal_and_strike);
  g_test_add_func ("/kinds/clicker-is-warned", test_clicker_is_warned_of_a_covered_cloud);
  g_test_add_func ("/kinds/clicker-passes-mistakes", test_clicker_passes_covered_mistakes);
  g_test_add_func ("/kinds/layout/right-to-left", test_right_to_left);
  for (guint i = 0; i < G_N_ELEMENTS (settings); i++)
    {
      g_autofree char *path = g_strconcat ("/kinds/layout/", settings[i].name, NULL);

      g_test_add_data_func (path, &settings[i], test_layout);
    }
  return g_test_run ();
}
