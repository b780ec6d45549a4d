#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* What the teacher can do. The stage, the window and the terminal all send these. */
typedef enum
{
  HU_COMMAND_START,
  HU_COMMAND_NEXT, /* skips the rest of the phase; in the lobby, starts */
  HU_COMMAND_PAUSE,
  HU_COMMAND_CONTINUE,
  HU_COMMAND_ADD_TIME, /* @seconds */
  HU_COMMAND_END,
  HU_COMMAND_CANCEL,
  HU_COMMAND_LOCK,
  HU_COMMAND_UNLOCK,
  HU_COMMAND_HIDE_NAMES, /* aliases stand in for them */
  HU_COMMAND_SHOW_NAMES,
  HU_COMMAND_REMOVE,        /* @seat */
  HU_COMMAND_REMOVE_RECENT, /* everyone who joined in the last minute */
  HU_COMMAND_RENAME,        /* @seat and @name */
  HU_COMMAND_UNCOVER,       /* lets the class see what was typed for this result */
  HU_COMMAND_STRIKE,        /* @name is the entry to keep off the stage */
  HU_COMMAND_UNSTRIKE,      /* @name */
} HuCommandType;

typedef struct
{
  HuCommandType type;
  guint seconds;
  guint seat;
  const char *name;
} HuCommand;

#define HU_COMMAND_ERROR (hu_command_error_quark ())

typedef enum
{
  HU_COMMAND_ERROR_WRONG_PHASE,
  HU_COMMAND_ERROR_BAD_ARGUMENT,
} HuCommandError;

GQuark hu_command_error_quark (void);

G_END_DECLS
