#pragma once

#include "server/host.h"

G_BEGIN_DECLS

/* What `host` and `resume` need from the application in order to show a stage. */
typedef struct
{
  /* Called before a room is opened. Returns FALSE if there is no display. */
  gboolean (*connect) (void);
  /* Shows the room's stage, and returns the exit status once the room has closed. */
  int (*show) (HuHost *host, HuRoom *room);
} HuCliDisplay;

/* Whether these arguments are for hu_cli_run() rather than for the teacher's window. */
gboolean hu_cli_handles (int argc, char **argv);

/* Returns the exit status. */
int hu_cli_run (int argc, char **argv, const HuCliDisplay *display);

G_END_DECLS
