#include "inspection.h"

#include "widgets/fit-label.h"
#include "widgets/picture.h"
#include "widgets/text-fit.h"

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

void
inspect_stage (Classroom *class, const char *name)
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

      if (!(is_text (widget) || HU_IS_PICTURE (widget)) || !is_in_front (class, widget))
        continue;

      if (HU_IS_FIT_LABEL (widget))
        g_assert_cmpint (hu_fit_label_get_fitting_size (widget), >=, HU_TEXT_FIT_LEGIBLE_SIZE);

      g_assert_true (gtk_widget_compute_bounds (widget, class->window, &box));
      g_assert_cmpfloat (box.size.height, >=, HU_TEXT_FIT_LEGIBLE_SIZE);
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
