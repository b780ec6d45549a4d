#include "classroom.h"

#define KEY 42

G_DECLARE_FINAL_TYPE (Probe, probe, TEST, PROBE, HuScene)

struct _Probe
{
  HuScene parent_instance;

  guint n_resumes;
  guint n_frames;
  double ms;
};

G_DEFINE_FINAL_TYPE (Probe, probe, HU_TYPE_SCENE)

typedef struct
{
  GtkWidget *window;
  HuSceneStack *stack;
  Probe *base;
} Fixture;

static gboolean
advance (HuScene *scene, double ms)
{
  TEST_PROBE (scene)->n_frames++;
  TEST_PROBE (scene)->ms = ms;
  return TRUE;
}

static void
on_resumed (Probe *self)
{
  self->n_resumes++;
}

static void
probe_class_init (ProbeClass *klass)
{
  HU_SCENE_CLASS (klass)->advance = advance;
}

static void
probe_init (Probe *self)
{
  g_signal_connect (self, "resumed", G_CALLBACK (on_resumed), NULL);
}

static Probe *
probe_new (void)
{
  g_autoptr (HuGame) game = NULL;
  g_autoptr (HuHostView) view = NULL;
  g_autoptr (HuQuiz) quiz = classroom_new_quiz ();
  Probe *self = g_object_new (probe_get_type (), NULL);

  game = hu_game_new (hu_record_new (quiz, &(HuGameOptions) HU_GAME_OPTIONS_INIT, 0), 0);
  view = hu_host_view_new (game, 0);
  hu_scene_show_view (HU_SCENE (self), view);
  return self;
}

static Probe *
go (Fixture *fixture, HuTransition transition)
{
  Probe *probe = probe_new ();

  hu_scene_stack_go (fixture->stack, HU_SCENE (probe), transition);
  return probe;
}

static Probe *
push (Fixture *fixture)
{
  Probe *probe = probe_new ();

  hu_scene_stack_push (fixture->stack, HU_SCENE (probe));
  return probe;
}

static gboolean
is_shown (Probe *probe)
{
  return probe != NULL && gtk_widget_get_mapped (GTK_WIDGET (probe));
}

static void
set_up (Fixture *fixture, gconstpointer unused)
{
  set_animations (TRUE);
  fixture->stack = g_object_new (HU_TYPE_SCENE_STACK, NULL);
  fixture->window = g_object_new (GTK_TYPE_WINDOW, "child", fixture->stack, NULL);
  g_set_weak_pointer (&fixture->base, go (fixture, HU_TRANSITION_FADE));
  gtk_window_present (GTK_WINDOW (fixture->window));
  wait_for_frame (fixture->window);
}

static void
tear_down (Fixture *fixture, gconstpointer unused)
{
  gtk_window_destroy (GTK_WINDOW (fixture->window));
  g_assert_null (fixture->base);
}

static void
test_only_the_top_takes_input (Fixture *fixture, gconstpointer unused)
{
  Probe *overlay = push (fixture);

  wait_for_frame (fixture->window);
  g_assert_true (is_shown (fixture->base));
  g_assert_true (gtk_widget_pick (fixture->window, 5, 5, GTK_PICK_DEFAULT) == GTK_WIDGET (overlay));
  g_assert_true (gtk_widget_is_focus (GTK_WIDGET (overlay)));
  g_assert_false (gtk_widget_grab_focus (GTK_WIDGET (fixture->base)));

  hu_scene_stack_pop (fixture->stack);
  g_assert_true (gtk_widget_is_focus (GTK_WIDGET (fixture->base)));
}

static void
test_covered_scene_freezes_and_resumes (Fixture *fixture, gconstpointer unused)
{
  Probe *overlay = push (fixture);
  guint n_frames = fixture->base->n_frames;

  WAIT_UNTIL (overlay->n_frames > 5);
  g_assert_cmpuint (fixture->base->n_frames, ==, n_frames);
  g_assert_cmpfloat (fixture->base->ms, ==, HU_SCENE_SETTLED);
  g_assert_cmpuint (fixture->base->n_resumes, ==, 1);

  hu_scene_stack_pop (fixture->stack);
  g_assert_cmpuint (fixture->base->n_resumes, ==, 2);
  WAIT_UNTIL (fixture->base->n_frames > n_frames + 2);
}

static void
test_fade_swaps_in_the_dark (Fixture *fixture, gconstpointer unused)
{
  gint64 started_at = g_get_monotonic_time ();
  Probe *next;

  push (fixture);
  next = go (fixture, HU_TRANSITION_FADE);
  g_assert_cmpuint (hu_scene_stack_get_depth (fixture->stack), ==, 1);
  g_assert_true (is_shown (fixture->base));
  g_assert_false (gtk_widget_get_can_target (GTK_WIDGET (fixture->base)));

  WAIT_UNTIL (is_shown (next));
  g_assert_null (fixture->base);
  g_assert_cmpfloat (hu_scene_stack_get_brightness (fixture->stack), ==, 0);
  g_assert_cmpuint (next->n_resumes, ==, 1);

  WAIT_UNTIL (!hu_scene_stack_is_fading (fixture->stack));
  g_assert_cmpfloat (hu_scene_stack_get_brightness (fixture->stack), ==, 1);
  /* The frame clock may run a little ahead of the real one. */
  g_assert_cmpint ((g_get_monotonic_time () - started_at) / 1000, >, 2 * HU_FADE_MS - 50);
}

static void
test_cut_ends_a_fade (Fixture *fixture, gconstpointer unused)
{
  Probe *options;

  go (fixture, HU_TRANSITION_FADE);
  WAIT_UNTIL (hu_scene_stack_get_brightness (fixture->stack) < 1);
  options = go (fixture, HU_TRANSITION_CUT);

  g_assert_true (is_shown (options));
  g_assert_null (fixture->base);
  g_assert_cmpfloat (hu_scene_stack_get_brightness (fixture->stack), ==, 1);
  g_assert_false (hu_scene_stack_is_fading (fixture->stack));
}

static void
test_overlay_waits_for_its_scene (Fixture *fixture, gconstpointer unused)
{
  Probe *next = go (fixture, HU_TRANSITION_FADE);
  Probe *overlay = push (fixture);

  g_assert_false (is_shown (overlay));
  WAIT_UNTIL (is_shown (next));
  g_assert_true (is_shown (overlay));
  g_assert_cmpuint (overlay->n_resumes, ==, 1);
  g_assert_cmpuint (next->n_resumes, ==, 0);
}

static void
test_no_motion_without_animations (Fixture *fixture, gconstpointer unused)
{
  Probe *next;

  set_animations (FALSE);
  next = go (fixture, HU_TRANSITION_FADE);
  g_assert_true (is_shown (next));
  g_assert_false (hu_scene_stack_is_fading (fixture->stack));
  g_assert_cmpfloat (next->ms, ==, HU_SCENE_SETTLED);
}

static void
test_held_key_does_not_carry (Fixture *fixture, gconstpointer unused)
{
  HuSceneStack *stack = fixture->stack;

  g_assert_cmpint (hu_scene_stack_press_key (stack, KEY), ==, HU_KEY_FRESH);
  g_assert_cmpint (hu_scene_stack_press_key (stack, KEY), ==, HU_KEY_REPEATED);
  push (fixture);
  g_assert_cmpint (hu_scene_stack_press_key (stack, KEY), ==, HU_KEY_CARRIED);

  hu_scene_stack_release_key (stack, KEY);
  g_assert_cmpint (hu_scene_stack_press_key (stack, KEY), ==, HU_KEY_FRESH);
  hu_scene_stack_pop (stack);
  g_assert_cmpint (hu_scene_stack_press_key (stack, KEY), ==, HU_KEY_CARRIED);
}

static void
add (const char *name, void (*test) (Fixture *, gconstpointer))
{
  g_autofree char *path = g_strconcat ("/scene-stack/", name, NULL);

  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  init_stage_test (&argc, &argv);
  add ("only-the-top-takes-input", test_only_the_top_takes_input);
  add ("covered-scene-freezes-and-resumes", test_covered_scene_freezes_and_resumes);
  add ("fade-swaps-in-the-dark", test_fade_swaps_in_the_dark);
  add ("cut-ends-a-fade", test_cut_ends_a_fade);
  add ("overlay-waits-for-its-scene", test_overlay_waits_for_its_scene);
  add ("no-motion-without-animations", test_no_motion_without_animations);
  add ("held-key-does-not-carry", test_held_key_does_not_carry);
  return g_test_run ();
}
