#include "store/writer.h"

#include <glib/gi18n.h>

#include "store/store-private.h"

/* Short, because a game's clock runs on until the writer reports trouble. */
#define PATIENCE_MS 1000
#define OVERDUE_MS 1500
#define RETRY_MS 500

/* Consecutive facts of one game, or else one revision of a quiz. */
typedef struct
{
  gint64 game;
  GArray *facts;        /* (owned) (nullable) (element-type HuFact) */
  HuRevision *revision; /* (owned) (nullable) */
} Run;

struct _HuWriter
{
  GObject parent_instance;

  /* While @busy, these two belong to the worker thread. */
  HuStore *store;       /* (owned) */
  GPtrArray *in_flight; /* (owned) (element-type Run): kept after a failure */
  gboolean busy;

  GPtrArray *gathered; /* (owned) (element-type Run) */
  HuTicket submitted;
  HuTicket attempting;
  HuTicket saved;
  char *trouble; /* (owned) (nullable) */
  guint start_id;
  guint overdue_id;
};

G_DEFINE_FINAL_TYPE (HuWriter, hu_writer, G_TYPE_OBJECT)

static guint reported_signal;

static void schedule (HuWriter *self);

static void
free_run (gpointer data)
{
  Run *run = data;

  g_clear_pointer (&run->facts, g_array_unref);
  g_clear_pointer (&run->revision, hu_revision_free);
  g_free (run);
}

static void
commit_in_thread (GTask *task, gpointer object, gpointer data, GCancellable *cancellable)
{
  HuWriter *self = object;
  GError *error = NULL;
  gboolean written = hu_store_begin_write (self->store, &error);

  for (guint i = 0; written && i < self->in_flight->len; i++)
    {
      const Run *run = self->in_flight->pdata[i];

      if (run->revision != NULL)
        written = hu_store_write_revision (self->store, run->revision, &error);
      else
        written = hu_store_write_facts (self->store, run->game, run->facts, &error);
    }

  if (hu_store_end (self->store, written, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_commit_done (GObject *object, GAsyncResult *result, gpointer data)
{
  HuWriter *self = HU_WRITER (object);
  g_autoptr (GError) error = NULL;

  self->busy = FALSE;
  g_clear_handle_id (&self->overdue_id, g_source_remove);
  g_clear_pointer (&self->trouble, g_free);

  if (g_task_propagate_boolean (G_TASK (result), &error))
    {
      g_ptr_array_set_size (self->in_flight, 0);
      self->saved = self->attempting;
    }
  else
    self->trouble = g_strdup (error->message);

  g_signal_emit (self, reported_signal, 0);
  schedule (self);
}

static void
on_overdue (gpointer data)
{
  HuWriter *self = data;

  self->overdue_id = 0;
  self->trouble = g_strdup (_ ("The disk is not responding"));
  g_signal_emit (self, reported_signal, 0);
}

static gboolean
start_commit (gpointer data)
{
  HuWriter *self = data;
  g_autoptr (GTask) task = g_task_new (self, NULL, on_commit_done, NULL);

  self->start_id = 0;
  self->busy = TRUE;
  self->attempting = self->submitted;
  g_ptr_array_extend_and_steal (self->in_flight, self->gathered);
  self->gathered = g_ptr_array_new_with_free_func (free_run);

  if (self->trouble == NULL)
    self->overdue_id = g_timeout_add_once (OVERDUE_MS, on_overdue, self);
  g_task_run_in_thread (task, commit_in_thread);
  return G_SOURCE_REMOVE;
}

/* Starting on the next turn of the main loop lets this turn's other messages join the commit. */
static void
schedule (HuWriter *self)
{
  if (!self->busy && self->start_id == 0 && self->saved < self->submitted)
    self->start_id = g_timeout_add (self->trouble != NULL ? RETRY_MS : 0, start_commit, self);
}

HuTicket
hu_writer_submit (HuWriter *self, gint64 game, GArray *facts)
{
  Run *run = self->gathered->len > 0 ? self->gathered->pdata[self->gathered->len - 1] : NULL;
  gsize n_facts;
  g_autofree HuFact *moved = g_array_steal (facts, &n_facts);

  if (run == NULL || run->game != game)
    {
      run = g_new (Run, 1);
      *run = (Run){ game, hu_facts_new () };
      g_ptr_array_add (self->gathered, run);
    }

  g_array_append_vals (run->facts, moved, n_facts);
  self->submitted++;
  schedule (self);
  return self->submitted;
}

HuTicket
hu_writer_submit_revision (HuWriter *self, HuRevision *revision)
{
  Run *run = g_new (Run, 1);

  *run = (Run){ .revision = revision };
  g_ptr_array_add (self->gathered, run);
  self->submitted++;
  schedule (self);
  return self->submitted;
}

gboolean
hu_writer_is_saved (HuWriter *self, HuTicket ticket)
{
  return ticket <= self->saved;
}

const char *
hu_writer_get_trouble (HuWriter *self)
{
  return self->trouble;
}

static void
remove_runs (GPtrArray *runs, gint64 game)
{
  for (guint i = runs->len; i > 0; i--)
    if (((const Run *) runs->pdata[i - 1])->game == game)
      g_ptr_array_remove_index (runs, i - 1);
}

gboolean
hu_writer_discard (HuWriter *self, gint64 game)
{
  if (self->busy)
    return FALSE;

  remove_runs (self->in_flight, game);
  remove_runs (self->gathered, game);
  return TRUE;
}

HuWriter *
hu_writer_new (HuStore *store, GError **error)
{
  g_autoptr (HuWriter) self = g_object_new (HU_TYPE_WRITER, NULL);

  /* A limit on file size should fail the write, as a full disk does, and not end the program. */
  signal (SIGXFSZ, SIG_IGN);

  self->store = hu_store_open_again (store, PATIENCE_MS, error);
  return self->store != NULL ? g_steal_pointer (&self) : NULL;
}

static void
hu_writer_finalize (GObject *object)
{
  HuWriter *self = HU_WRITER (object);

  g_clear_handle_id (&self->start_id, g_source_remove);
  g_clear_object (&self->store);
  g_ptr_array_unref (self->in_flight);
  g_ptr_array_unref (self->gathered);
  g_free (self->trouble);

  G_OBJECT_CLASS (hu_writer_parent_class)->finalize (object);
}

static void
hu_writer_class_init (HuWriterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hu_writer_finalize;

  reported_signal = g_signal_new ("reported", HU_TYPE_WRITER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
hu_writer_init (HuWriter *self)
{
  self->in_flight = g_ptr_array_new_with_free_func (free_run);
  self->gathered = g_ptr_array_new_with_free_func (free_run);
}
