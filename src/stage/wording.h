#pragma once

#include "game/host-view.h"

G_BEGIN_DECLS

/* In two groups of three. */
char *hu_word_pin (const char *pin);
/* What to type into a browser, which needs no "http://". */
const char *hu_word_origin (const char *origin);
char *hu_word_number (guint number);
/* To @n_digits significant digits, and not grouped, as it may be a year. */
char *hu_word_value (double value, int n_digits);
char *hu_word_players (guint n_players);
/* For a screen reader: "Rank 1: Mia, 750 points". */
char *hu_word_standing (const char *names, const HuStanding *standing);

G_END_DECLS
