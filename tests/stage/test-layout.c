/* Plays whole games and checks every scene's text. */

#include "inspection.h"

typedef struct
{
  int width;
  int height;
  guint n_players;
} Setting;

static void
check_panels (Classroom *class)
{
  static const char *const panels[] = { "join-code", "cant-join", "help", "players" };

  for (guint i = 0; i < G_N_ELEMENTS (panels); i++)
    {
      g_autofree char *action = g_strconcat ("win.", panels[i], NULL);

      classroom_activate (class, action);
      inspect_stage (class, panels[i]);
    }

  gtk_widget_activate_action (class->window, "win.edit-player", "u", 1);
  inspect_stage (class, "player");
  classroom_activate (class, "win.back");
  classroom_activate (class, "win.back");
}

static void
check_round (Classroom *class, const char *name, const char *right, const char *wrong)
{
  g_autofree char *reading = g_strconcat (name, "-reading", NULL);
  g_autofree char *answering = g_strconcat (name, "-answering", NULL);
  g_autofree char *result = g_strconcat (name, "-result", NULL);
  guint round;

  classroom_skip_to (class, HU_PHASE_QUESTION);
  round = classroom_get_view (class)->round;
  inspect_stage (class, reading);

  classroom_skip_to (class, HU_PHASE_ANSWERING);
  inspect_stage (class, answering);
  for (guint i = 0; i < class->players->len; i++)
    classroom_answer (class, i, i % 12 % (round + 2) == 0 || i == round ? right : wrong);
  if (class->players->len > 0)
    WAIT_UNTIL (classroom_get_view (class)->phase == HU_PHASE_RESULT);

  classroom_skip_to (class, HU_PHASE_RESULT);
  inspect_stage (class, result);
}

static void
test_game (gconstpointer data)
{
  const Setting *setting = data;
  g_autoptr (Classroom) class = classroom_new (setting->width, setting->height);
  g_autoptr (HuQuiz) quiz = classroom_new_quiz ();
  HuGameOptions options = classroom_get_view (class)->options;

  classroom_fill (class, setting->n_players);
  inspect_stage (class, "lobby");
  check_panels (class);

  classroom_command (class, HU_COMMAND_START);
  inspect_stage (class, "countdown");
  check_round (class, "short", "0", "2");
  classroom_command (class, HU_COMMAND_LOCK);
  classroom_command (class, HU_COMMAND_PAUSE);
  inspect_stage (class, "paused");
  classroom_command (class, HU_COMMAND_CONTINUE);

  check_round (class, "boolean", "true", "false");
  classroom_skip_to (class, HU_PHASE_LEADERBOARD);
  inspect_stage (class, "leaderboard");
  check_round (class, "long", "0", "7");
  classroom_skip_to (class, HU_PHASE_FINISHED);
  inspect_stage (class, "podium");

  g_assert_true (hu_room_play_another (class->room, quiz, &options, NULL));
  WAIT_UNTIL (g_str_equal (classroom_get_scene (class), "HuLobbyScene"));
  classroom_command (class, HU_COMMAND_CANCEL);
  inspect_stage (class, "cancelled");
}

int
main (int argc, char **argv)
{
  static const Setting settings[] = {
    { 1024, 768, 0 },  { 1024, 768, 30 }, { 1280, 720, 1 },
    { 1280, 720, 14 }, { 1920, 1080, 2 }, { 1920, 1080, 300 },
  };

  init_stage_test (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (settings); i++)
    {
      g_autofree char *path = g_strdup_printf ("/layout/%dx%d-%u", settings[i].width,
                                               settings[i].height, settings[i].n_players);

      g_test_add_data_func (path, &settings[i], test_game);
    }
  return g_test_run ();
}
