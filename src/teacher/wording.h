#pragma once

#include <gtk/gtk.h>

#include "game/phase.h"

G_BEGIN_DECLS

/* Such as "10 questions". */
char *hu_wording_count_questions (guint n_questions);

/* Such as "Question 3 of 10 · 14 players · PIN 482913". @question counts from 1. */
char *hu_wording_describe_game (HuPhase phase,
                                guint question,
                                guint n_questions,
                                guint n_players,
                                const char *pin);

/* The name by which the teacher knows a file. It does no I/O. */
char *hu_wording_name_file (GFile *file);

G_END_DECLS
