#include <glib/gi18n.h>

#include "stage/scenes/scenes.h"
#include "stage/template.h"
#include "widgets/fit-label.h"

G_DECLARE_FINAL_TYPE (HuPlayerScene, hu_player_scene, HU, PLAYER_SCENE, HuScene)

struct _HuPlayerScene
{
  HuScene parent_instance;

  HuFitLabel *name;
  GtkEditable *entry;
  HuFitLabel *problem;

  HuRoom *room; /* (owned) */
  guint seat;
};

G_DEFINE_FINAL_TYPE (HuPlayerScene, hu_player_scene, HU_TYPE_SCENE)

static void
send_and_close (HuPlayerScene *self, const HuCommand *command)
{
  g_autoptr (GError) error = NULL;

  if (hu_room_command (self->room, command, &error))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.back", NULL);
  else
    hu_fit_label_set_text (self->problem, error->message);
}

static void
on_rename (HuPlayerScene *self)
{
  send_and_close (self, &(HuCommand){ HU_COMMAND_RENAME, .seat = self->seat,
                                      .name = gtk_editable_get_text (self->entry) });
}

static void
on_remove (HuPlayerScene *self)
{
  send_and_close (self, &(HuCommand){ HU_COMMAND_REMOVE, .seat = self->seat });
}

static void
on_resumed (HuPlayerScene *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
}

static void
show_counts (HuScene *scene, const HuCounts *counts)
{
  HuPlayerScene *self = HU_PLAYER_SCENE (scene);
  HuPlayer player;
  gboolean seated = hu_room_get_player (self->room, self->seat, &player);

  hu_fit_label_set_text (self->name, seated ? player.name : _ ("No longer here"));
}

static void
hu_player_scene_finalize (GObject *object)
{
  HuPlayerScene *self = HU_PLAYER_SCENE (object);

  g_clear_object (&self->room);

  G_OBJECT_CLASS (hu_player_scene_parent_class)->finalize (object);
}

static void
hu_player_scene_class_init (HuPlayerSceneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  HuSceneClass *scene_class = HU_SCENE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hu_player_scene_finalize;
  scene_class->show_counts = show_counts;

  hu_template_set (widget_class, "player");
  gtk_widget_class_bind_template_child (widget_class, HuPlayerScene, name);
  gtk_widget_class_bind_template_child (widget_class, HuPlayerScene, entry);
  gtk_widget_class_bind_template_child (widget_class, HuPlayerScene, problem);
  gtk_widget_class_bind_template_callback (widget_class, on_rename);
  gtk_widget_class_bind_template_callback (widget_class, on_remove);
  gtk_widget_class_bind_template_callback (widget_class, on_resumed);
}

static void
hu_player_scene_init (HuPlayerScene *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

HuScene *
hu_player_scene_new (HuRoom *room, guint seat)
{
  HuPlayerScene *self = g_object_new (hu_player_scene_get_type (), NULL);

  self->room = g_object_ref (room);
  self->seat = seat;
  return HU_SCENE (self);
}
