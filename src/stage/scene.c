#include "stage/scene.h"

#include <adwaita.h>

#include "widgets/column-layout.h"
#include "widgets/widget.h"

typedef struct
{
  HuHostView *view; /* (owned) (nullable) */
  gboolean on_top;
  gboolean settled;
  gint64 appeared_at; /* on the frame clock; 0 before the first frame */
  guint tick_id;
} HuScenePrivate;

enum
{
  SIGNAL_CUE,
  SIGNAL_RESUMED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (HuScene, hu_scene, GTK_TYPE_WIDGET)

static gboolean
advance (HuScene *self)
{
  HuScenePrivate *priv = hu_scene_get_instance_private (self);
  HuSceneClass *klass = HU_SCENE_GET_CLASS (self);
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (self));
  double ms = 0;

  if (klass->advance == NULL || priv->view == NULL)
    return FALSE;

  if (priv->settled || !adw_get_enable_animations (GTK_WIDGET (self)))
    ms = HU_SCENE_SETTLED;
  else if (priv->appeared_at != 0 && clock != NULL)
    ms = (double) (gdk_frame_clock_get_frame_time (clock) - priv->appeared_at) / 1000;

  return klass->advance (self, ms);
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  HuScenePrivate *priv = hu_scene_get_instance_private (HU_SCENE (widget));

  if (priv->appeared_at == 0)
    priv->appeared_at = gdk_frame_clock_get_frame_time (clock);

  if (priv->on_top && advance (HU_SCENE (widget)))
    return G_SOURCE_CONTINUE;

  priv->tick_id = 0;
  return G_SOURCE_REMOVE;
}

static void
wake (HuScene *self)
{
  HuScenePrivate *priv = hu_scene_get_instance_private (self);

  if (advance (self) && priv->on_top && priv->tick_id == 0)
    priv->tick_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
}

static void
hu_scene_dispose (GObject *object)
{
  HuScenePrivate *priv = hu_scene_get_instance_private (HU_SCENE (object));

  hu_widget_remove_children (GTK_WIDGET (object));
  g_clear_pointer (&priv->view, hu_host_view_unref);

  G_OBJECT_CLASS (hu_scene_parent_class)->dispose (object);
}

static void
hu_scene_class_init (HuSceneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hu_scene_dispose;

  signals[SIGNAL_CUE] = g_signal_new ("cue", HU_TYPE_SCENE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                      G_TYPE_NONE, 1, G_TYPE_INT);
  signals[SIGNAL_RESUMED] =
    g_signal_new ("resumed", HU_TYPE_SCENE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_css_name (widget_class, "scene");
  gtk_widget_class_set_layout_manager_type (widget_class, HU_TYPE_COLUMN_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
set_on_top (HuScene *self, gboolean on_top)
{
  HuScenePrivate *priv = hu_scene_get_instance_private (self);

  priv->on_top = on_top;
  gtk_widget_set_can_target (GTK_WIDGET (self), on_top);
  gtk_widget_set_can_focus (GTK_WIDGET (self), on_top);
}

static void
hu_scene_init (HuScene *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  set_on_top (self, FALSE);
}

void
hu_scene_show_view (HuScene *self, HuHostView *view)
{
  HuScenePrivate *priv = hu_scene_get_instance_private (self);
  HuSceneClass *klass = HU_SCENE_GET_CLASS (self);
  g_autoptr (HuHostView) previous = priv->view;

  priv->view = hu_host_view_ref (view);
  if (view == previous)
    return;

  if (klass->show_view != NULL)
    klass->show_view (self, view);
  wake (self);
}

void
hu_scene_show_counts (HuScene *self, const HuCounts *counts)
{
  HuSceneClass *klass = HU_SCENE_GET_CLASS (self);

  if (klass->show_counts != NULL)
    klass->show_counts (self, counts);
}

void
hu_scene_resume (HuScene *self)
{
  set_on_top (self, TRUE);
  /* A screen reader then announces the scene, and Enter cannot press a button by surprise. */
  gtk_widget_grab_focus (GTK_WIDGET (self));
  g_signal_emit (self, signals[SIGNAL_RESUMED], 0);
  wake (self);
}

void
hu_scene_freeze (HuScene *self)
{
  HuScenePrivate *priv = hu_scene_get_instance_private (self);

  set_on_top (self, FALSE);
  /* Half-grown bars would tell the class something false for the length of a pause. */
  priv->settled = TRUE;
  advance (self);
}

const HuHostView *
hu_scene_get_view (HuScene *self)
{
  HuScenePrivate *priv = hu_scene_get_instance_private (self);

  return priv->view;
}

gint64
hu_scene_get_remaining_ms (HuScene *self)
{
  return hu_host_view_get_remaining_ms (hu_scene_get_view (self), g_get_monotonic_time () / 1000);
}

gboolean
hu_scene_clock_is_running (HuScene *self)
{
  return hu_scene_get_view (self)->paused == 0 && hu_scene_get_remaining_ms (self) > 0;
}

gboolean
hu_scene_is_on_top (HuScene *self)
{
  HuScenePrivate *priv = hu_scene_get_instance_private (self);

  return priv->on_top;
}

void
hu_scene_cue (HuScene *self, HuCue cue)
{
  if (hu_scene_is_on_top (self))
    g_signal_emit (self, signals[SIGNAL_CUE], 0, cue);
}

double
hu_scene_ease (double ms, double start, double duration)
{
  return adw_easing_ease (ADW_EASE_OUT_CUBIC, CLAMP ((ms - start) / duration, 0, 1));
}
