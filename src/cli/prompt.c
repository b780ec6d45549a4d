#include "cli/prompt.h"

#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <unistd.h>

#include "base/name.h"
#include "cli/quiz-argument.h"
#include "cli/subcommand.h"

#define RENAME_ARROW " -> "
/* Reading a terminal fails while the program is in the background. */
#define BACKGROUND_RETRY_MS 500

struct _HuPrompt
{
  HuHost *host;
  HuRoom *room;
  HuCommentary *commentary;
  HuPrinter *printer;
  GDataInputStream *input;   /* (owned) */
  GCancellable *cancellable; /* (owned) */
  guint retry_id;
};

typedef struct _Verb Verb;

struct _Verb
{
  const char *name;
  const char *argument; /* (nullable): what must follow the name */
  gboolean (*run) (HuPrompt *self, const Verb *verb, const char *argument, GError **error);
  HuCommandType type;
};

static gboolean
fail_usage (const Verb *verb, GError **error)
{
  g_autofree char *usage = g_strjoin (" ", verb->name, verb->argument, NULL);

  return hu_subcommand_fail_usage (error, _ ("Type it as “%s”"), usage);
}

static gboolean
run_plain (HuPrompt *self, const Verb *verb, const char *argument, GError **error)
{
  return hu_room_command (self->room, &(HuCommand){ verb->type }, error);
}

static gboolean
run_add_time (HuPrompt *self, const Verb *verb, const char *argument, GError **error)
{
  guint64 seconds;

  if (!g_ascii_string_to_unsigned (argument, 10, 0, G_MAXUINT, &seconds, NULL))
    return fail_usage (verb, error);
  return hu_room_command (self->room, &(HuCommand){ verb->type, .seconds = seconds }, error);
}

static gboolean
run_on_player (HuPrompt *self, HuCommand command, const char *name, GError **error)
{
  if (!hu_room_find_player (self->room, name, &command.seat))
    return hu_subcommand_fail_usage (error, _ ("No player is called %s"), name);
  return hu_room_command (self->room, &command, error);
}

static gboolean
run_kick (HuPrompt *self, const Verb *verb, const char *argument, GError **error)
{
  return run_on_player (self, (HuCommand){ verb->type }, argument, error);
}

/* The last arrow, because the old name may have been chosen to be awkward. */
static gboolean
run_rename (HuPrompt *self, const Verb *verb, const char *argument, GError **error)
{
  const char *arrow = g_strrstr (argument, RENAME_ARROW);
  g_autofree char *old_name = arrow != NULL ? g_strndup (argument, arrow - argument) : NULL;

  if (arrow == NULL)
    return fail_usage (verb, error);
  return run_on_player (self, (HuCommand){ verb->type, .name = arrow + strlen (RENAME_ARROW) },
                        old_name, error);
}

static gboolean
run_verdict (HuPrompt *self, const Verb *verb, const char *argument, GError **error)
{
  for (guint i = 0; i < hu_room_get_n_requests (self->room); i++)
    {
      HuRequest request = hu_room_get_request (self->room, i);

      if (hu_name_equal (request.name, argument))
        {
          hu_room_answer_request (self->room, request.id, g_str_equal (verb->name, "approve"));
          return TRUE;
        }
    }
  return hu_subcommand_fail_usage (error, _ ("Nobody called %s is waiting"), argument);
}

static gboolean
run_strike (HuPrompt *self, const Verb *verb, const char *argument, GError **error)
{
  return hu_room_command (self->room, &(HuCommand){ verb->type, .name = argument }, error);
}

static gboolean
run_entries (HuPrompt *self, const Verb *verb, const char *argument, GError **error)
{
  const GArray *entries = hu_room_get_view (self->room)->entries;

  if (entries == NULL || entries->len == 0)
    return hu_subcommand_fail_usage (error, _ ("There are no typed answers to show"));

  for (guint i = 0; i < entries->len; i++)
    {
      const HuEntry *entry = &g_array_index (entries, HuEntry, i);

      hu_printer_warn (self->printer, "%s %u × %s", entry->struck ? "✗" : " ", entry->count,
                       entry->text);
    }
  return TRUE;
}

static gboolean
run_again (HuPrompt *self, const Verb *verb, const char *argument, GError **error)
{
  g_autoptr (HuQuiz) quiz = hu_quiz_argument_load (hu_host_get_store (self->host), argument, error);
  HuGameOptions options = hu_room_get_view (self->room)->options;

  return quiz != NULL && hu_room_play_another (self->room, quiz, &options, error);
}

static gboolean
run_quit (HuPrompt *self, const Verb *verb, const char *argument, GError **error)
{
  hu_room_close (self->room);
  return TRUE;
}

static gboolean run_help (HuPrompt *self, const Verb *verb, const char *argument, GError **error);

static const Verb verbs[] = {
  { "start", NULL, run_plain, HU_COMMAND_START },
  { "next", NULL, run_plain, HU_COMMAND_NEXT },
  { "pause", NULL, run_plain, HU_COMMAND_PAUSE },
  { "continue", NULL, run_plain, HU_COMMAND_CONTINUE },
  { "add-time", "SECONDS", run_add_time, HU_COMMAND_ADD_TIME },
  { "kick", "NAME", run_kick, HU_COMMAND_REMOVE },
  { "kick-recent", NULL, run_plain, HU_COMMAND_REMOVE_RECENT },
  { "rename", "OLD" RENAME_ARROW "NEW", run_rename, HU_COMMAND_RENAME },
  { "approve", "NAME", run_verdict },
  { "refuse", "NAME", run_verdict },
  { "lock", NULL, run_plain, HU_COMMAND_LOCK },
  { "unlock", NULL, run_plain, HU_COMMAND_UNLOCK },
  { "hide-names", NULL, run_plain, HU_COMMAND_HIDE_NAMES },
  { "show-names", NULL, run_plain, HU_COMMAND_SHOW_NAMES },
  { "entries", NULL, run_entries },
  { "strike", "TEXT", run_strike, HU_COMMAND_STRIKE },
  { "unstrike", "TEXT", run_strike, HU_COMMAND_UNSTRIKE },
  { "reveal", NULL, run_plain, HU_COMMAND_UNCOVER },
  { "end", NULL, run_plain, HU_COMMAND_END },
  { "cancel", NULL, run_plain, HU_COMMAND_CANCEL },
  { "again", "FILE|ID", run_again },
  { "help", NULL, run_help },
  { "quit", NULL, run_quit },
};

static gboolean
run_help (HuPrompt *self, const Verb *verb, const char *argument, GError **error)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (verbs); i++)
    {
      g_autofree char *usage = g_strjoin (" ", verbs[i].name, verbs[i].argument, NULL);

      g_string_append_printf (list, i > 0 ? ", %s" : "%s", usage);
    }
  hu_printer_warn (self->printer, "%s", list->str);
  return TRUE;
}

static gboolean
run_verb (HuPrompt *self, const char *name, const char *argument, GError **error)
{
  for (const Verb *verb = verbs; verb < verbs + G_N_ELEMENTS (verbs); verb++)
    if (g_str_equal (name, verb->name))
      {
        if ((verb->argument == NULL) != (*argument == '\0'))
          return fail_usage (verb, error);
        return verb->run (self, verb, argument, error);
      }
  return hu_subcommand_fail_usage (error, _ ("Unknown command “%s”; type “help” for the list"),
                                   name);
}

static void
run_line (HuPrompt *self, const char *raw)
{
  g_autofree char *line = g_strstrip (g_utf8_make_valid (raw, -1));
  gsize name_length = strcspn (line, " \t");
  g_autofree char *name = g_ascii_strdown (line, (gssize) name_length);
  g_autoptr (GError) error = NULL;

  if (*name == '\0')
    return;

  run_verb (self, name, g_strchug (line + name_length), &error);
  hu_commentary_tell_command (self->commentary, name, error);
}

static void read_line (gpointer data);

static void
on_line_read (GObject *input, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *line =
    g_data_input_stream_read_line_finish (G_DATA_INPUT_STREAM (input), result, NULL, &error);
  HuPrompt *self = data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (line != NULL)
    {
      run_line (self, line);
      read_line (self);
    }
  else if (error != NULL && isatty (STDIN_FILENO))
    self->retry_id = g_timeout_add_once (BACKGROUND_RETRY_MS, read_line, self);
}

static void
read_line (gpointer data)
{
  HuPrompt *self = data;

  self->retry_id = 0;
  g_data_input_stream_read_line_async (self->input, G_PRIORITY_DEFAULT, self->cancellable,
                                       on_line_read, self);
}

HuPrompt *
hu_prompt_new (HuHost *host, HuRoom *room, HuCommentary *commentary, HuPrinter *printer)
{
  g_autoptr (GInputStream) standard_input = g_unix_input_stream_new (STDIN_FILENO, FALSE);
  HuPrompt *self = g_new (HuPrompt, 1);

  /* In the background, reading the terminal would otherwise stop the whole program. */
  signal (SIGTTIN, SIG_IGN);

  *self = (HuPrompt){
    host, room, commentary, printer, g_data_input_stream_new (standard_input), g_cancellable_new ()
  };
  read_line (self);
  return self;
}

void
hu_prompt_free (HuPrompt *self)
{
  g_clear_handle_id (&self->retry_id, g_source_remove);
  g_cancellable_cancel (self->cancellable);
  g_object_unref (self->cancellable);
  g_object_unref (self->input);
  g_free (self);
}
