#include <glib/gi18n.h>

#include "stage/scenes/scenes.h"
#include "stage/template.h"
#include "widgets/fit-label.h"

G_DECLARE_FINAL_TYPE (HuTitleScene, hu_title_scene, HU, TITLE_SCENE, HuScene)

struct _HuTitleScene
{
  HuScene parent_instance;

  HuFitLabel *title;
  HuFitLabel *length;
};

G_DEFINE_FINAL_TYPE (HuTitleScene, hu_title_scene, HU_TYPE_SCENE)

static void
show_view (HuScene *scene, const HuHostView *view)
{
  HuTitleScene *self = HU_TITLE_SCENE (scene);
  guint length = view->quiz->questions->len;

  hu_fit_label_set_text (self->title, view->quiz->title);
  hu_fit_label_take_text (
    self->length, g_strdup_printf (ngettext ("%'u question", "%'u questions", length), length));
}

static void
hu_title_scene_class_init (HuTitleSceneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  HU_SCENE_CLASS (klass)->show_view = show_view;

  hu_template_set (widget_class, "title");
  gtk_widget_class_bind_template_child (widget_class, HuTitleScene, title);
  gtk_widget_class_bind_template_child (widget_class, HuTitleScene, length);
}

static void
hu_title_scene_init (HuTitleScene *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

HuScene *
hu_title_scene_new (void)
{
  return g_object_new (hu_title_scene_get_type (), NULL);
}
