#pragma once

#include <glib.h>

#include "base/limits.h"

G_BEGIN_DECLS

typedef enum
{
  HU_PACE_AUTO,
  HU_PACE_MANUAL,
} HuPace;

typedef enum
{
  HU_SCORING_SPEED,
  HU_SCORING_ACCURACY,
} HuScoring;

typedef struct
{
  HuPace pace;
  HuScoring scoring;
  gboolean shuffle; /* both questions and options */
  gboolean aliases; /* the stage never shows real names */
  guint max_players;
} HuGameOptions;

#define HU_GAME_OPTIONS_INIT                                                                       \
  {                                                                                                \
    .max_players = HU_MAX_PLAYERS                                                                  \
  }

/* The values' public names, ending with NULL. */
extern const char *const hu_pace_names[];
extern const char *const hu_scoring_names[];

gboolean hu_pace_from_string (const char *name, HuPace *pace);
gboolean hu_scoring_from_string (const char *name, HuScoring *scoring);

G_END_DECLS
