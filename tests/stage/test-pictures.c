/* Plays questions with pictures of awkward shapes. */

#include "inspection.h"
#include "rounds.h"
#include "widgets/picture.h"

#define FOUR_OPTIONS "'options': ['Oak', 'Ash', 'Elm', 'Yew']"
#define CHOICE "'kind': 'choice', 'text': 'Which tree is this?', 'correct': [0], " FOUR_OPTIONS
#define WORDY_MULTI                                                                                \
  "'kind': 'multi', 'text': '@ @', 'explanation': '@', 'correct': [0, 3],"                         \
  "'options': ['@', '@', '@', '@', '@', '@', '@', '@']"

typedef struct
{
  Round round;
  int width; /* of the question's picture; 0 for none */
  int height;
  gboolean has_option_pictures;
} Case;

static const Case cases[] = {
  { { "wide", CHOICE ", 'explanation': 'Its leaves are lobed.'" }, 1920, 1280 },
  { { "panorama", CHOICE }, 1920, 300 },
  { { "tall", "'kind': 'number', 'text': 'How tall is it?', 'correct': 30" }, 600, 1920 },
  { { "slide", "'kind': 'slide', 'text': 'Look closely'" }, 1920, 1080 },
  { { "wordy-slide", "'kind': 'slide', 'text': '@ @ @ @'" }, 1920, 1080 },
  { { "options", CHOICE }, 0, 0, TRUE },
  { { "eight", "'kind': 'poll', 'text': 'Pick', 'options': ['1','2','3','4','5','6','7','8']" },
    .has_option_pictures = TRUE },
  { { "everything", WORDY_MULTI }, 1920, 1280, TRUE },
};

static HuQuiz *
new_quiz (const Case *test)
{
  HuQuiz *quiz = rounds_new_quiz ((const Round[]){ test->round, { 0 } });
  HuQuestion *question = quiz->questions->pdata[0];

  if (test->width > 0)
    question->picture = rounds_new_picture (test->width, test->height);
  /* An option can be told by its picture's shape. */
  for (guint i = 0; test->has_option_pictures && i < question->n_options; i++)
    question->option_pictures[i] = rounds_new_picture (80 * ((int) i + 1), 160);
  return quiz;
}

/* Waits for the pixels, which must be in shape and as large as fits. */
static void
assert_fills_its_room (GtkWidget *picture)
{
  double aspect = hu_picture_get_aspect (HU_PICTURE (picture));
  double width = MIN (gtk_widget_get_width (picture), gtk_widget_get_height (picture) * aspect);
  g_autoptr (GskRenderNode) node = NULL;
  graphene_rect_t drawn;

  while (node == NULL)
    {
      GtkSnapshot *snapshot = gtk_snapshot_new ();

      wait_for_frame (picture);
      GTK_WIDGET_GET_CLASS (picture)->snapshot (picture, snapshot);
      node = gtk_snapshot_free_to_node (snapshot);
    }

  gsk_render_node_get_bounds (node, &drawn);
  g_assert_cmpfloat_with_epsilon (drawn.size.width, width, 2);
  g_assert_cmpfloat_with_epsilon (drawn.size.height, width / aspect, 2);
}

static guint
inspect (Classroom *class, const Case *test, const char *moment)
{
  g_autofree char *name = g_strconcat (test->round.name, "-", moment, NULL);
  g_autoptr (GPtrArray) pictures = list_shown (class->window, HU_TYPE_PICTURE);

  for (guint i = 0; i < pictures->len; i++)
    {
      assert_fills_its_room (pictures->pdata[i]);
      gtk_test_accessible_assert_property (pictures->pdata[i], GTK_ACCESSIBLE_PROPERTY_LABEL,
                                           "A tree");
    }
  inspect_stage (class, name);
  return pictures->len;
}

static void
play_case (const Case *test, const GtkRequisition *screen)
{
  g_autoptr (HuQuiz) quiz = new_quiz (test);
  g_autoptr (Classroom) class = classroom_new_for_quiz (quiz, screen->width, screen->height);
  const HuQuestion *question = quiz->questions->pdata[0];
  guint n_large = test->width > 0;
  guint n_small = test->has_option_pictures ? question->n_options : 0;

  classroom_skip_to (class, HU_PHASE_QUESTION);
  g_assert_cmpuint (inspect (class, test, "reading"), ==, n_large);
  if (!hu_question_takes_answers (question))
    return;

  classroom_skip_to (class, HU_PHASE_ANSWERING);
  g_assert_cmpuint (inspect (class, test, "answering"), ==, n_large + n_small);
  classroom_skip_to (class, HU_PHASE_RESULT);
  /* Eight bars may leave no room for the question's own. */
  g_assert_cmpuint (inspect (class, test, "result"), >=, n_small > 0 ? n_small : n_large);
}

static void
test_layout (gconstpointer screen)
{
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    play_case (&cases[i], screen);
}

static void
assert_shown_order (Classroom *class)
{
  g_autoptr (GPtrArray) pictures = list_shown (class->window, HU_TYPE_PICTURE);
  const HuOrder *order = &classroom_get_view (class)->order;

  g_assert_cmpuint (pictures->len, ==, HU_MAX_OPTIONS);
  for (guint i = 0; i < pictures->len; i++)
    g_assert_cmpfloat (hu_picture_get_aspect (pictures->pdata[i]), ==,
                       (order->option_at[i] + 1) / 2.0);
}

static void
test_shuffled (void)
{
  g_autoptr (HuQuiz) quiz = new_quiz (&(Case){ { "", WORDY_MULTI }, 0, 0, TRUE });
  g_autoptr (Classroom) class = classroom_new (640, 360);
  HuGameOptions options = classroom_get_view (class)->options;

  options.shuffle = TRUE;
  classroom_command (class, HU_COMMAND_CANCEL);
  g_assert_true (hu_room_play_another (class->room, quiz, &options, NULL));
  WAIT_UNTIL (classroom_get_view (class)->phase == HU_PHASE_LOBBY);

  classroom_skip_to (class, HU_PHASE_ANSWERING);
  assert_shown_order (class);
  classroom_skip_to (class, HU_PHASE_RESULT);
  assert_shown_order (class);
}

static gboolean
shows_pictures (Classroom *class)
{
  g_autoptr (GPtrArray) pictures = list_shown (class->window, HU_TYPE_PICTURE);

  return pictures->len > 0;
}

static void
spoil (GBytes **bytes, gsize from)
{
  gsize size;
  guchar *data = g_bytes_unref_to_data (*bytes, &size);

  memset (data + from, 0xff, size - from);
  *bytes = g_bytes_new_take (data, size);
}

static void
test_damaged (void)
{
  g_autoptr (HuQuiz) quiz = new_quiz (&(Case){ { "", CHOICE }, 800, 600, TRUE });
  HuQuestion *question = quiz->questions->pdata[0];
  g_autoptr (Classroom) class = NULL;

  spoil (&question->picture->full, 200);
  for (guint i = 0; i < 3; i++)
    spoil (&question->option_pictures[i]->small, (gsize) i * 6);
  g_clear_pointer (&question->option_pictures[3]->small, g_bytes_unref);

  class = classroom_new_for_quiz (quiz, 640, 360);
  classroom_skip_to (class, HU_PHASE_ANSWERING);
  WAIT_UNTIL (!shows_pictures (class));
  g_assert_true (classroom_shows (class, "Which tree"));
}

int
main (int argc, char **argv)
{
  static const GtkRequisition small = { 1024, 768 }, large = { 1920, 1080 };

  /* Without a backend, GTK keeps no accessible names. */
  g_setenv ("GTK_A11Y", "test", TRUE);
  init_stage_test (&argc, &argv);
  g_test_add_data_func ("/pictures/layout/1024x768", &small, test_layout);
  g_test_add_data_func ("/pictures/layout/1920x1080", &large, test_layout);
  g_test_add_func ("/pictures/shuffled", test_shuffled);
  g_test_add_func ("/pictures/damaged", test_damaged);
  return g_test_run ();
}
