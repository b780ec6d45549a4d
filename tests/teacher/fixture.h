#pragma once

#include <adwaita.h>

#include "teacher/classroom.h"

G_BEGIN_DECLS

#define FIXTURE_QUIZ_FILE                                                                          \
  "{\"questions\": [{\"kind\": \"boolean\", \"text\": \"Sure?\", \"correct\": true}]}"

/* A classroom with an empty library of its own and default settings, on any free port. */
typedef struct
{
  char *folder;
  GtkApplication *application;
  GSettings *settings;
  HuStore *store;
  HuHost *host;
  HuClassroom *classroom;
} Fixture;

void fixture_init_tests (int *argc, char ***argv);
void fixture_add (const char *path, void (*test) (Fixture *, gconstpointer));

HuQuiz *fixture_new_quiz (const char *title);
GFile *fixture_write_file (Fixture *fixture, const char *name, const char *text);
/* Puts a lobby on the stage, and returns its room. */
HuRoom *fixture_play (Fixture *fixture, const char *title);
/* Sends a command, and waits for the phase to change. */
void fixture_command (HuRoom *room, HuCommandType type);

/* Returns the label under @widget that is shown and matches @text, in which * is a wildcard; or
 * NULL. */
GtkWidget *fixture_find_label (gpointer widget, const char *text);
/* Returns the ancestor of that label that has this type. */
gpointer fixture_find (gpointer widget, const char *text, GType type);
void fixture_click (gpointer widget, const char *text);
/* Returns the newest window that shows this text, or NULL. */
GtkWindow *fixture_find_window (const char *text);

/* A test that waits for ever is ended by the runner's time limit. */
#define WAIT_UNTIL(condition)                                                                      \
  while (!(condition))                                                                             \
  g_main_context_iteration (NULL, TRUE)

G_END_DECLS
