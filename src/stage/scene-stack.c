#include "stage/scene-stack.h"

#include <adwaita.h>

#include "widgets/style.h"

#define NO_KEY 0

struct _HuSceneStack
{
  GtkWidget parent_instance;

  GPtrArray *scenes;  /* (owned) (element-type HuScene): hidden while any is leaving */
  GPtrArray *leaving; /* (owned) (element-type HuScene): replaced, and fading out */

  guint fade_id;
  double brightness;
  gint64 last_frame_at;

  guint held_key; /* only the latest key repeats */
  gboolean held_key_is_carried;
};

G_DEFINE_FINAL_TYPE (HuSceneStack, hu_scene_stack, GTK_TYPE_WIDGET)

static void
set_brightness (HuSceneStack *self, double brightness)
{
  self->brightness = CLAMP (brightness, 0, 1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
swap_scenes (HuSceneStack *self)
{
  for (guint i = 0; i < self->scenes->len; i++)
    gtk_widget_set_child_visible (self->scenes->pdata[i], TRUE);

  /* The focus moves first, or GTK would pick a button for it. */
  hu_scene_resume (hu_scene_stack_get_top (self));
  g_ptr_array_set_size (self->leaving, 0);
}

static gboolean
on_fade_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  HuSceneStack *self = HU_SCENE_STACK (widget);
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  double step = (double) MAX (now - self->last_frame_at, 0) / 1000 / HU_FADE_MS;

  self->last_frame_at = now;
  set_brightness (self, self->brightness + (self->leaving->len > 0 ? -step : step));

  if (self->leaving->len > 0 && self->brightness == 0)
    swap_scenes (self);
  if (self->leaving->len > 0 || self->brightness < 1)
    return G_SOURCE_CONTINUE;

  self->fade_id = 0;
  return G_SOURCE_REMOVE;
}

static void
start_fade (HuSceneStack *self)
{
  if (self->fade_id != 0)
    return;

  self->last_frame_at = g_get_monotonic_time ();
  self->fade_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_fade_tick, NULL, NULL);
}

static void
cut (HuSceneStack *self)
{
  if (self->fade_id != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->fade_id);
  self->fade_id = 0;

  set_brightness (self, 1);
  swap_scenes (self);
}

static void
add_scene (HuSceneStack *self, HuScene *scene)
{
  g_ptr_array_add (self->scenes, scene);
  gtk_widget_set_parent (GTK_WIDGET (scene), GTK_WIDGET (self));
  gtk_widget_set_child_visible (GTK_WIDGET (scene), self->leaving->len == 0);
  self->held_key_is_carried = TRUE;
}

/* A curtain in the stack's CSS color costs far less than translucent scenes would. */
static void
hu_scene_stack_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GdkRGBA curtain = hu_style_get_color (widget);

  GTK_WIDGET_CLASS (hu_scene_stack_parent_class)->snapshot (widget, snapshot);

  curtain.alpha = (float) (1 - HU_SCENE_STACK (widget)->brightness);
  if (curtain.alpha > 0)
    gtk_snapshot_append_color (
      snapshot, &curtain,
      &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget)));
}

static void
hu_scene_stack_dispose (GObject *object)
{
  HuSceneStack *self = HU_SCENE_STACK (object);

  g_clear_pointer (&self->scenes, g_ptr_array_unref);
  g_clear_pointer (&self->leaving, g_ptr_array_unref);

  G_OBJECT_CLASS (hu_scene_stack_parent_class)->dispose (object);
}

static void
hu_scene_stack_class_init (HuSceneStackClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hu_scene_stack_dispose;
  widget_class->snapshot = hu_scene_stack_snapshot;

  gtk_widget_class_set_css_name (widget_class, "scenes");
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
}

static void
hu_scene_stack_init (HuSceneStack *self)
{
  self->scenes = g_ptr_array_new_with_free_func ((GDestroyNotify) gtk_widget_unparent);
  self->leaving = g_ptr_array_new_with_free_func ((GDestroyNotify) gtk_widget_unparent);
  self->brightness = 1;
}

void
hu_scene_stack_go (HuSceneStack *self, HuScene *scene, HuTransition transition)
{
  GtkWidget *widget = GTK_WIDGET (self);

  if (self->scenes->len > 0)
    hu_scene_freeze (hu_scene_stack_get_top (self));

  /* Scenes that were still waiting for the dark point are never seen. */
  if (self->leaving->len > 0)
    g_ptr_array_set_size (self->scenes, 0);
  while (self->scenes->len > 0)
    g_ptr_array_add (self->leaving, g_ptr_array_steal_index (self->scenes, 0));

  add_scene (self, scene);

  if (transition == HU_TRANSITION_FADE && self->leaving->len > 0 &&
      gtk_widget_get_mapped (widget) && adw_get_enable_animations (widget))
    start_fade (self);
  else
    cut (self);
}

void
hu_scene_stack_push (HuSceneStack *self, HuScene *scene)
{
  g_return_if_fail (self->scenes->len > 0);

  hu_scene_freeze (hu_scene_stack_get_top (self));
  add_scene (self, scene);
  if (self->leaving->len == 0)
    hu_scene_resume (scene);
}

void
hu_scene_stack_pop (HuSceneStack *self)
{
  GtkWidget *popped;

  g_return_if_fail (self->scenes->len > 1);

  popped = g_ptr_array_steal_index (self->scenes, self->scenes->len - 1);
  self->held_key_is_carried = TRUE;
  if (self->leaving->len == 0)
    hu_scene_resume (hu_scene_stack_get_top (self));
  gtk_widget_unparent (popped);
}

guint
hu_scene_stack_get_depth (HuSceneStack *self)
{
  return self->scenes->len;
}

HuScene *
hu_scene_stack_get_scene (HuSceneStack *self, guint level)
{
  return self->scenes->pdata[level];
}

HuScene *
hu_scene_stack_get_top (HuSceneStack *self)
{
  return self->scenes->len > 0 ? self->scenes->pdata[self->scenes->len - 1] : NULL;
}

gboolean
hu_scene_stack_is_fading (HuSceneStack *self)
{
  return self->fade_id != 0;
}

double
hu_scene_stack_get_brightness (HuSceneStack *self)
{
  return self->brightness;
}

HuKeyPress
hu_scene_stack_press_key (HuSceneStack *self, guint keycode)
{
  if (keycode == self->held_key)
    return self->held_key_is_carried ? HU_KEY_CARRIED : HU_KEY_REPEATED;

  self->held_key = keycode;
  self->held_key_is_carried = FALSE;
  return HU_KEY_FRESH;
}

void
hu_scene_stack_release_key (HuSceneStack *self, guint keycode)
{
  if (keycode == self->held_key)
    self->held_key = NO_KEY;
}

void
hu_scene_stack_forget_keys (HuSceneStack *self)
{
  self->held_key = NO_KEY;
}
