#pragma once

#include "classroom.h"

G_BEGIN_DECLS

/* A question, and what a class answers to it. */
typedef struct
{
  const char *name;
  /* JSON, with ' for ". Each @ stands for a different long text. */
  const char *question;
  /* Returns JSON. NULL for a question that takes no answers. */
  char *(*answer) (const HuHostView *view, guint player);
} Round;

/* An ordinary round of every kind, and then some that are as hard to lay out as a class can make
 * them. Both end with one that has no name. */
extern const Round ordinary_rounds[];
extern const Round extreme_rounds[];

HuQuiz *rounds_new_quiz (const Round *rounds);
/* A plain PNG, described as "A tree". */
HuAttachment *rounds_new_picture (int width, int height);
/* Has the first @n_players answer. Returns at once. */
void round_send_answers (const Round *round, Classroom *class, guint n_players);
/* Has every player answer, and returns once the stage shows the result. */
void round_answer (const Round *round, Classroom *class);

G_END_DECLS
