#include "game/options.h"

const char *const hu_pace_names[] = { "auto", "manual", NULL };
const char *const hu_scoring_names[] = { "speed", "accuracy", NULL };
