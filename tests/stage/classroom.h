#pragma once

#include <libsoup/soup.h>

#include "stage/scene-stack.h"
#include "stage/stage-window.h"
#include "waiting.h"

G_BEGIN_DECLS

/* A real room on loopback, its stage, and players who speak the protocol. */
typedef struct
{
  char *folder;
  HuStore *store;
  HuHost *host;
  HuRoom *room;
  GSettings *settings;
  GtkWidget *window; /* (weak) */
  HuSceneStack *stack;
  SoupSession *session;
  GPtrArray *players; /* (element-type SoupWebsocketConnection) */
} Classroom;

/* Question 0 is short, 1 is true or false with no timer, and 2 is as long as any that a teacher
 * would write, with eight options. The first option is always right. */
HuQuiz *classroom_new_quiz (void);
/* The same, with these numbers of characters in question 2. */
HuQuiz *classroom_new_wordy_quiz (guint question_length, guint option_length);

Classroom *classroom_new (int width, int height);
Classroom *classroom_new_for_quiz (HuQuiz *quiz, int width, int height);
void classroom_free (Classroom *self);

/* Returns once the player has a seat, or waits for approval. */
void classroom_join (Classroom *self, const char *name);
/* Joins players with awkward names until there are @n_players. */
void classroom_fill (Classroom *self, guint n_players);
/* @value is JSON. Returns at once. */
void classroom_answer (Classroom *self, guint player, const char *value);

/* Sends a command that changes the view, and waits for the stage to draw it. */
void classroom_command (Classroom *self, HuCommandType type);
void classroom_skip_to (Classroom *self, HuPhase phase);
void classroom_activate (Classroom *self, const char *action);
const HuHostView *classroom_get_view (Classroom *self);

/* Every mapped widget of @type in @widget, in the order of the tree. */
GPtrArray *list_shown (GtkWidget *widget, GType type);
/* Whether any label on the stage contains @text. */
gboolean classroom_shows (Classroom *self, const char *text);
/* The top scene's type name. */
const char *classroom_get_scene (Classroom *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Classroom, classroom_free)

G_END_DECLS
