#include "cli/printer.h"

#include <gio/gunixoutputstream.h>
#include <unistd.h>

#include "cli/text.h"

/* Past this, nobody is reading, and further lines are dropped. */
#define MOST_WAITING 100000
#define LAST_WAIT_US G_TIME_SPAN_SECOND

typedef struct
{
  int fd;
  char *text; /* (owned) (nullable): NULL ends the thread */
} Job;

/* Shared with the thread, which may be stuck in a write when the printer is freed. */
struct _HuPrinter
{
  GAsyncQueue *jobs; /* (owned) */
  GAsyncQueue *done; /* (owned) */
};

static void
clear (gpointer data)
{
  HuPrinter *self = data;

  g_async_queue_unref (self->jobs);
  g_async_queue_unref (self->done);
}

static gboolean
run_job (Job *job)
{
  g_autofree char *text = job->text;
  g_autoptr (GOutputStream) stream = g_unix_output_stream_new (job->fd, FALSE);

  g_free (job);

  /* A reader that has gone is no reason to end the game. */
  if (text != NULL)
    g_output_stream_write_all (stream, text, strlen (text), NULL, NULL, NULL);
  return text != NULL;
}

static gpointer
print_jobs (gpointer data)
{
  HuPrinter *self = data;

  while (run_job (g_async_queue_pop (self->jobs)))
    continue;

  g_async_queue_push (self->done, self);
  g_atomic_rc_box_release_full (self, clear);
  return NULL;
}

static void
add_job (HuPrinter *self, int fd, const char *text)
{
  Job *job;

  if (text != NULL && g_async_queue_length (self->jobs) >= MOST_WAITING)
    return;

  job = g_new (Job, 1);
  *job = (Job){ fd, g_strdup (text) };
  g_async_queue_push (self->jobs, job);
}

HuPrinter *
hu_printer_new (void)
{
  HuPrinter *self = g_atomic_rc_box_new (HuPrinter);

  signal (SIGPIPE, SIG_IGN);
  self->jobs = g_async_queue_new ();
  self->done = g_async_queue_new ();
  g_thread_unref (g_thread_new ("printer", print_jobs, g_atomic_rc_box_acquire (self)));
  return self;
}

void
hu_printer_free (HuPrinter *self)
{
  add_job (self, STDOUT_FILENO, NULL);
  g_async_queue_timeout_pop (self->done, LAST_WAIT_US);
  g_atomic_rc_box_release_full (self, clear);
}

void
hu_printer_print (HuPrinter *self, const char *text)
{
  add_job (self, STDOUT_FILENO, text);
}

void
hu_printer_warn (HuPrinter *self, const char *format, ...)
{
  g_autofree char *message = NULL;
  g_autofree char *safe = NULL;
  g_autofree char *line = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  safe = hu_text_for_terminal (message);
  line = g_strconcat ("handsup: ", safe, "\n", NULL);
  add_job (self, STDERR_FILENO, line);
}
