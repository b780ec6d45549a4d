/* Plays whole games and checks every scene's text. With STAGE_PICTURES set to a folder, it also
 * saves each scene there, dark and light, for a person to look at. */

#include "classroom.h"
#include "stage/kind-view.h"
#include "widgets/fit-label.h"
#include "widgets/text-fit.h"

typedef struct
{
  int width;
  int height;
  guint n_players;
} Setting;

static void
save_picture (Classroom *class, const char *path)
{
  g_autoptr (GdkPaintable) paintable = gtk_widget_paintable_new (class->window);
  g_autoptr (GskRenderNode) node = NULL;
  g_autoptr (GdkTexture) texture = NULL;
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  wait_for_frame (class->window);
  wait_for_frame (class->window);
  gdk_paintable_snapshot (paintable, snapshot, gtk_widget_get_width (class->window),
                          gtk_widget_get_height (class->window));
  node = gtk_snapshot_free_to_node (snapshot);
  texture =
    gsk_renderer_render_texture (gtk_native_get_renderer (GTK_NATIVE (class->window)), node, NULL);
  g_assert_true (gdk_texture_save_to_png (texture, path));
}

static void
save_pictures (Classroom *class, const char *folder, const char *name)
{
  g_autofree char *setting = g_path_get_basename (g_test_get_path ());

  for (int light = 1; light >= 0; light--)
    {
      g_autofree char *path =
        g_strdup_printf ("%s/%s-%s-%s.png", folder, setting, light ? "light" : "dark", name);

      g_settings_set_boolean (class->settings, "stage-light", light);
      save_picture (class, path);
    }
}

static gboolean
is_text (GtkWidget *widget)
{
  /* Rows that are scrolled out of sight are mapped all the same. */
  if (gtk_widget_get_ancestor (widget, GTK_TYPE_GRID_VIEW) != NULL)
    return FALSE;
  if (HU_IS_FIT_LABEL (widget))
    return *hu_fit_label_get_text (HU_FIT_LABEL (widget)) != '\0';
  return GTK_IS_LABEL (widget) && *gtk_label_get_text (GTK_LABEL (widget)) != '\0';
}

static gboolean
is_in_front (Classroom *class, GtkWidget *widget)
{
  GtkWidget *scene = gtk_widget_get_ancestor (widget, HU_TYPE_SCENE);

  return scene == NULL || scene == GTK_WIDGET (hu_scene_stack_get_top (class->stack));
}

static void
check (Classroom *class, const char *name)
{
  g_autoptr (GPtrArray) widgets = NULL;
  g_autoptr (GArray) boxes = g_array_new (FALSE, FALSE, sizeof (graphene_rect_t));
  graphene_rect_t stage, box;

  g_test_message ("%s", name);
  if (g_getenv ("STAGE_PICTURES") != NULL)
    save_pictures (class, g_getenv ("STAGE_PICTURES"), name);

  wait_for_frame (class->window);
  widgets = list_shown (class->window, GTK_TYPE_WIDGET);
  g_assert_true (gtk_widget_compute_bounds (class->window, class->window, &stage));

  for (guint i = 0; i < widgets->len; i++)
    {
      gpointer widget = widgets->pdata[i];

      if (!is_text (widget) || !is_in_front (class, widget))
        continue;

      if (HU_IS_FIT_LABEL (widget))
        g_assert_cmpint (hu_fit_label_get_fitting_size (widget), >=, HU_TEXT_FIT_LEGIBLE_SIZE);

      g_assert_true (gtk_widget_compute_bounds (widget, class->window, &box));
      graphene_rect_inset (&box, 1, 1);
      g_assert_true (graphene_rect_contains_rect (&stage, &box));
      for (guint j = 0; j < boxes->len; j++)
        g_assert_false (
          graphene_rect_intersection (&box, &g_array_index (boxes, graphene_rect_t, j), NULL));
      g_array_append_val (boxes, box);
    }

  g_assert_cmpuint (boxes->len, >, 2);
  g_assert_true (classroom_shows (class, hu_room_get_pin (class->room) + 3));
}

static void
check_panels (Classroom *class)
{
  static const char *const panels[] = { "join-code", "cant-join", "help", "players" };

  for (guint i = 0; i < G_N_ELEMENTS (panels); i++)
    {
      g_autofree char *action = g_strconcat ("win.", panels[i], NULL);

      classroom_activate (class, action);
      check (class, panels[i]);
    }

  gtk_widget_activate_action (class->window, "win.edit-player", "u", 1);
  check (class, "player");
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
  check (class, reading);

  classroom_skip_to (class, HU_PHASE_ANSWERING);
  check (class, answering);
  for (guint i = 0; i < class->players->len; i++)
    classroom_answer (class, i, i % 12 % (round + 2) == 0 || i == round ? right : wrong);
  if (class->players->len > 0)
    WAIT_UNTIL (classroom_get_view (class)->phase == HU_PHASE_RESULT);

  classroom_skip_to (class, HU_PHASE_RESULT);
  check (class, result);
}

static void
test_game (gconstpointer data)
{
  const Setting *setting = data;
  g_autoptr (Classroom) class = classroom_new (setting->width, setting->height);
  g_autoptr (HuQuiz) quiz = classroom_new_quiz ();
  HuGameOptions options = classroom_get_view (class)->options;

  classroom_fill (class, setting->n_players);
  check (class, "lobby");
  check_panels (class);

  classroom_command (class, HU_COMMAND_START);
  check (class, "countdown");
  check_round (class, "short", "0", "2");
  classroom_command (class, HU_COMMAND_LOCK);
  classroom_command (class, HU_COMMAND_PAUSE);
  check (class, "paused");
  classroom_command (class, HU_COMMAND_CONTINUE);

  check_round (class, "boolean", "true", "false");
  classroom_skip_to (class, HU_PHASE_LEADERBOARD);
  check (class, "leaderboard");
  check_round (class, "long", "0", "7");
  classroom_skip_to (class, HU_PHASE_FINISHED);
  check (class, "podium");

  g_assert_true (hu_room_play_another (class->room, quiz, &options, NULL));
  WAIT_UNTIL (g_str_equal (classroom_get_scene (class), "HuLobbyScene"));
  classroom_command (class, HU_COMMAND_CANCEL);
  check (class, "cancelled");
}

static void
test_every_kind_has_a_view (void)
{
  for (const HuKind *const *kind = hu_kind_list (); *kind != NULL; kind++)
    g_assert_cmpstr (hu_kind_view_find (*kind)->name, ==, (*kind)->name);
}

int
main (int argc, char **argv)
{
  static const Setting settings[] = {
    { 1024, 768, 0 },  { 1024, 768, 30 }, { 1280, 720, 1 },
    { 1280, 720, 14 }, { 1920, 1080, 2 }, { 1920, 1080, 300 },
  };

  init_stage_test (&argc, &argv);
  g_test_add_func ("/layout/every-kind-has-a-view", test_every_kind_has_a_view);
  for (guint i = 0; i < G_N_ELEMENTS (settings); i++)
    {
      g_autofree char *path = g_strdup_printf ("/layout/%dx%d-%u", settings[i].width,
                                               settings[i].height, settings[i].n_players);

      g_test_add_data_func (path, &settings[i], test_game);
    }
  return g_test_run ();
}
