#pragma once

#include "stage/scene-stack.h"

G_BEGIN_DECLS

/* The help panel's columns. */
typedef enum
{
  HU_CONTROLS_GAME,
  HU_CONTROLS_PLAYERS,
  HU_CONTROLS_STAGE,
  HU_N_CONTROL_GROUPS,
} HuControlGroup;

#define HU_MAX_CONTROL_KEYS 4

/* One table gives both the keys and the help panel, so that they cannot disagree. */
typedef struct
{
  const char *action;
  const char *label; /* untranslated */
  HuControlGroup group;
  guint keys[HU_MAX_CONTROL_KEYS]; /* the first is the one shown */
  GdkModifierType modifiers;
} HuControl;

/* Ends with one that has no action. */
const HuControl *hu_control_list (void);
char *hu_control_describe_key (const HuControl *control);

/* Makes the keys work in @window, which has the actions and contains @stack. */
void hu_controls_attach (GtkWindow *window, HuSceneStack *stack);

G_END_DECLS
