/* Prints the frame rate of each motion at 1920 × 1080, and the processor time that its frames
 * take, which says more on a busy machine. */

#include "rounds.h"

#define N_PLAYERS 300

typedef struct
{
  gint64 begun_at;
  gint64 busy;
  gint64 longest;
  guint n_frames;
} Frames;

static gint64
get_processor_time (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return now.tv_sec * G_USEC_PER_SEC + now.tv_nsec / 1000;
}

static void
on_before_paint (Frames *frames)
{
  frames->begun_at = get_processor_time ();
}

static void
on_after_paint (Frames *frames)
{
  gint64 took = get_processor_time () - frames->begun_at;

  frames->n_frames++;
  frames->busy += took;
  frames->longest = MAX (frames->longest, took);
}

static void
measure (Classroom *class, const char *name, guint ms)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (class->window);
  gint64 started_at = g_get_monotonic_time ();
  Frames frames = { 0 };

  g_signal_connect_swapped (clock, "before-paint", G_CALLBACK (on_before_paint), &frames);
  g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (on_after_paint), &frames);
  run_for (ms);
  g_signal_handlers_disconnect_by_data (clock, &frames);

  g_print ("%-22s %5.1f frames a second, %4.1f ms each, %4.1f ms at most\n", name,
           frames.n_frames * 1e6 / (double) (g_get_monotonic_time () - started_at),
           (double) frames.busy / 1000 / MAX (frames.n_frames, 1), (double) frames.longest / 1000);
}

static void
answer_all (Classroom *class, const char *right, const char *wrong, guint one_in)
{
  /* The last player keeps the question open. */
  for (guint i = 0; i < N_PLAYERS - 1; i++)
    classroom_answer (class, i, i % one_in == 0 ? right : wrong);
}

static void
measure_next (Classroom *class, const char *name, guint ms)
{
  hu_room_command (class->room, &(HuCommand){ HU_COMMAND_NEXT }, NULL);
  measure (class, name, ms);
}

static void
measure_largest_question (Classroom *class)
{
  g_autoptr (HuQuiz) quiz =
    classroom_new_wordy_quiz (HU_MAX_QUESTION_CHARACTERS, HU_MAX_OPTION_CHARACTERS);
  HuGameOptions options = classroom_get_view (class)->options;

  g_assert_true (hu_room_play_another (class->room, quiz, &options, NULL));
  WAIT_UNTIL (classroom_get_view (class)->phase == HU_PHASE_LOBBY);
  while (classroom_get_view (class)->phase != HU_PHASE_LEADERBOARD ||
         classroom_get_view (class)->round != 1)
    classroom_command (class, HU_COMMAND_NEXT);

  measure_next (class, "largest question", 1000);
  measure_next (class, "largest options", 500);
  measure_next (class, "fade and their bars", 1400);
}

static void
measure_round (Classroom *class, const Round *round)
{
  g_autofree char *prompt = g_strconcat (round->name, " prompt", NULL);
  g_autofree char *result = g_strconcat (round->name, " result", NULL);

  classroom_skip_to (class, HU_PHASE_QUESTION);
  run_for (900);
  measure_next (class, prompt, 500);
  if (round->answer == NULL)
    return;

  round_send_answers (round, class, N_PLAYERS - 1);
  WAIT_UNTIL (hu_room_get_counts (class->room).answered == N_PLAYERS - 1);
  measure_next (class, result, 1400);
  if (hu_room_command (class->room, &(HuCommand){ HU_COMMAND_UNCOVER }, NULL))
    measure (class, "revealed", 500);
}

static void
measure_rounds (Classroom *class, const Round *rounds)
{
  g_autoptr (HuQuiz) quiz = rounds_new_quiz (rounds);
  HuGameOptions options = classroom_get_view (class)->options;

  classroom_skip_to (class, HU_PHASE_FINISHED);
  g_assert_true (hu_room_play_another (class->room, quiz, &options, NULL));
  for (const Round *round = rounds; round->name != NULL; round++)
    measure_round (class, round);
}

static void
measure_pictures (Classroom *class)
{
  g_autoptr (HuQuiz) quiz = classroom_new_quiz ();
  HuQuestion *question = quiz->questions->pdata[0];
  HuGameOptions options = classroom_get_view (class)->options;

  question->picture = rounds_new_picture (1920, 1080);
  for (guint i = 0; i < question->n_options; i++)
    question->option_pictures[i] = rounds_new_picture (640, 480 - (int) i);

  classroom_skip_to (class, HU_PHASE_FINISHED);
  g_assert_true (hu_room_play_another (class->room, quiz, &options, NULL));
  classroom_skip_to (class, HU_PHASE_COUNTDOWN);
  measure_next (class, "fade to a picture", 900);
  measure (class, "reading with it", 1000);
  measure_next (class, "pictures on options", 500);
  measure (class, "timer beside them", 1000);
  measure_next (class, "fade and their bars", 1400);
}

int
main (int argc, char **argv)
{
  g_autoptr (Classroom) class = NULL;

  init_stage_test (&argc, &argv);
  /* GTest would print libsoup's debugging lines, several for each message. */
  g_log_set_default_handler (g_log_default_handler, NULL);
  set_animations (TRUE);
  class = classroom_new (1920, 1080);
  classroom_fill (class, N_PLAYERS);
  g_print ("%dx%d, %s, %d players\n", gtk_widget_get_width (class->window),
           gtk_widget_get_height (class->window),
           G_OBJECT_TYPE_NAME (gtk_native_get_renderer (GTK_NATIVE (class->window))), N_PLAYERS);

  classroom_skip_to (class, HU_PHASE_COUNTDOWN);
  measure (class, "countdown", 2000);
  classroom_skip_to (class, HU_PHASE_QUESTION);
  measure (class, "fade", 750);
  measure (class, "reading", 1000);
  classroom_skip_to (class, HU_PHASE_ANSWERING);
  answer_all (class, "0", "1", 2);
  measure (class, "answers arriving", 2000);
  classroom_skip_to (class, HU_PHASE_RESULT);
  measure (class, "fade and bars", 1400);

  classroom_skip_to (class, HU_PHASE_ANSWERING);
  answer_all (class, "true", "false", 7);
  run_for (300);
  classroom_skip_to (class, HU_PHASE_RESULT);
  run_for (1600);
  classroom_skip_to (class, HU_PHASE_LEADERBOARD);
  measure (class, "fade and leaderboard", 1800);

  classroom_skip_to (class, HU_PHASE_QUESTION);
  run_for (1000);
  measure_next (class, "eight long options", 1000);
  measure_next (class, "fade and their bars", 1400);

  classroom_command (class, HU_COMMAND_END);
  measure (class, "fade and podium", 5000);
  run_for (3500);
  measure (class, "at rest", 1000);

  measure_largest_question (class);
  measure_pictures (class);
  measure_rounds (class, ordinary_rounds);
  measure_rounds (class, extreme_rounds);
  return 0;
}
