#pragma once

#include "stage/scene.h"

G_BEGIN_DECLS

/* A base scene and its overlays. All are drawn; only the top one takes input and moves. */
#define HU_TYPE_SCENE_STACK (hu_scene_stack_get_type ())
G_DECLARE_FINAL_TYPE (HuSceneStack, hu_scene_stack, HU, SCENE_STACK, GtkWidget)

/* Each way. */
#define HU_FADE_MS 400

typedef enum
{
  HU_TRANSITION_FADE,
  HU_TRANSITION_CUT, /* also ends a fade that is under way */
} HuTransition;

typedef enum
{
  HU_KEY_FRESH,
  HU_KEY_REPEATED,
  HU_KEY_CARRIED, /* held since an earlier scene */
} HuKeyPress;

/* These take a new scene. The stack changes at once; a fade only delays what is seen. */
void hu_scene_stack_go (HuSceneStack *self, HuScene *scene, HuTransition transition);
void hu_scene_stack_push (HuSceneStack *self, HuScene *scene);
/* The base scene cannot be popped. */
void hu_scene_stack_pop (HuSceneStack *self);

guint hu_scene_stack_get_depth (HuSceneStack *self);
/* The base scene is at 0. */
HuScene *hu_scene_stack_get_scene (HuSceneStack *self, guint level);
/* NULL before the first scene. */
HuScene *hu_scene_stack_get_top (HuSceneStack *self);
gboolean hu_scene_stack_is_fading (HuSceneStack *self);
/* From 0 at the dark point to 1. */
double hu_scene_stack_get_brightness (HuSceneStack *self);

HuKeyPress hu_scene_stack_press_key (HuSceneStack *self, guint keycode);
void hu_scene_stack_release_key (HuSceneStack *self, guint keycode);
/* For when releases go to another window. */
void hu_scene_stack_forget_keys (HuSceneStack *self);

G_END_DECLS
