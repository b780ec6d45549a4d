#pragma once

#include <gtk/gtk.h>

#include "game/host-view.h"
#include "stage/sounds.h"

G_BEGIN_DECLS

/* One layer of the stage. Its children form a column.
 *
 * Signals:
 *   cue      (HuCue) a sound belongs to this moment
 *   resumed  the scene is on top, and can be seen, for the first time or again */
#define HU_TYPE_SCENE (hu_scene_get_type ())
G_DECLARE_DERIVABLE_TYPE (HuScene, hu_scene, HU, SCENE, GtkWidget)

/* Later than the end of any motion. */
#define HU_SCENE_SETTLED 1e9

/* All of these are optional. A covered scene stops moving, but still follows the facts: a name
 * must vanish at once even while the game is paused. */
struct _HuSceneClass
{
  GtkWidgetClass parent_class;

  void (*show_view) (HuScene *self, const HuHostView *view);

  /* After a change of counts or players, at most once a frame. */
  void (*show_counts) (HuScene *self, const HuCounts *counts);

  /* Takes the pose for @ms after the scene appeared, and returns whether it needs another frame.
   * Once covered, or without animations, @ms is HU_SCENE_SETTLED. */
  gboolean (*advance) (HuScene *self, double ms);
};

void hu_scene_show_view (HuScene *self, HuHostView *view);
void hu_scene_show_counts (HuScene *self, const HuCounts *counts);

/* For the stack. A scene starts out waiting. */
void hu_scene_resume (HuScene *self);
void hu_scene_freeze (HuScene *self);

/* For subclasses. */
const HuHostView *hu_scene_get_view (HuScene *self);
gint64 hu_scene_get_remaining_ms (HuScene *self);
gboolean hu_scene_clock_is_running (HuScene *self);
gboolean hu_scene_is_on_top (HuScene *self);
void hu_scene_cue (HuScene *self, HuCue cue);

/* From 0 to 1, slowing down, for a motion that begins at @start and lasts @duration. */
double hu_scene_ease (double ms, double start, double duration);

G_END_DECLS
