#include "teacher/editor/document.h"

#include "store/writer.h"

#define TYPING_PAUSE_US (1500 * G_TIME_SPAN_MILLISECOND)
#define MOST_UNDO_STEPS 500

/* A change to make: this heading, and @n_removed questions replaced by @added. */
typedef struct
{
  char *title; /* (owned) */
  char *tags;  /* (owned) */
  guint position;
  guint n_removed;
  GStrv added; /* (owned) */
} Step;

struct _HuDocument
{
  GObject parent_instance;

  gint64 id;
  char *title;              /* (owned) */
  char *tags;               /* (owned) */
  GtkStringList *questions; /* (owned) */

  GQueue undo; /* (element-type Step) */
  GQueue redo;
  gconstpointer last_source;
  gint64 last_change_at;

  HuWriter *writer; /* (owned) */
  HuTicket ticket;
};

G_DEFINE_FINAL_TYPE (HuDocument, hu_document, G_TYPE_OBJECT)

static void
free_step (gpointer data)
{
  Step *step = data;

  g_free (step->title);
  g_free (step->tags);
  g_strfreev (step->added);
  g_free (step);
}

static HuDraft *
copy_part (HuDocument *self, guint first, guint end)
{
  HuDraft *part = hu_draft_new (self->title, self->tags);

  for (guint i = first; i < end; i++)
    g_ptr_array_add (part->questions, g_strdup (gtk_string_list_get_string (self->questions, i)));
  return part;
}

static void
save (HuDocument *self, const Step *step)
{
  guint length = hu_document_get_length (self);
  guint n_added = g_strv_length (step->added);
  /* Adding or removing moves every later question to another row. */
  guint end = n_added == step->n_removed ? step->position + n_added : length;
  HuRevision *revision = g_new (HuRevision, 1);

  *revision =
    (HuRevision){ self->id, copy_part (self, step->position, end), step->position, length };
  self->ticket = hu_writer_submit_revision (self->writer, revision);
}

/* Returns the step that takes it back. */
static Step *
apply (HuDocument *self, const Step *step)
{
  Step *back = g_new (Step, 1);

  *back = (Step){ self->title, self->tags, step->position, g_strv_length (step->added),
                  g_new0 (char *, step->n_removed + 1) };
  for (guint i = 0; i < step->n_removed; i++)
    back->added[i] = g_strdup (gtk_string_list_get_string (self->questions, step->position + i));

  self->title = g_strdup (step->title);
  self->tags = g_strdup (step->tags);
  gtk_string_list_splice (self->questions, step->position, step->n_removed,
                          (const char *const *) step->added);
  save (self, step);
  return back;
}

static void
change (HuDocument *self, const Step *step, gconstpointer source)
{
  const Step *latest = g_queue_peek_head (&self->undo);
  gint64 now = g_get_monotonic_time ();
  gboolean continues = source != NULL && source == self->last_source && latest != NULL &&
                       latest->position == step->position &&
                       now - self->last_change_at < TYPING_PAUSE_US;
  Step *back = apply (self, step);

  if (continues)
    free_step (back);
  else
    g_queue_push_head (&self->undo, back);
  if (self->undo.length > MOST_UNDO_STEPS)
    free_step (g_queue_pop_tail (&self->undo));

  g_queue_clear_full (&self->redo, free_step);
  self->last_source = source;
  self->last_change_at = now;
}

void
hu_document_set_heading (HuDocument *self,
                         const char *title,
                         const char *tags,
                         gconstpointer source)
{
  change (self, &(Step){ (char *) title, (char *) tags, .added = (char *[]){ NULL } }, source);
}

void
hu_document_splice (HuDocument *self,
                    guint position,
                    guint n_removed,
                    const char *const *added,
                    gconstpointer source)
{
  change (self, &(Step){ self->title, self->tags, position, n_removed, (GStrv) added }, source);
}

static void
restore (HuDocument *self, GQueue *from, GQueue *to)
{
  Step *step = g_queue_pop_head (from);

  if (step == NULL)
    return;

  self->last_source = NULL;
  g_queue_push_head (to, apply (self, step));
  g_signal_emit_by_name (self, "restored", step->position, g_strv_length (step->added));
  free_step (step);
}

void
hu_document_undo (HuDocument *self)
{
  restore (self, &self->undo, &self->redo);
}

void
hu_document_redo (HuDocument *self)
{
  restore (self, &self->redo, &self->undo);
}

gboolean
hu_document_can_undo (HuDocument *self)
{
  return self->undo.length > 0;
}

gboolean
hu_document_can_redo (HuDocument *self)
{
  return self->redo.length > 0;
}

gboolean
hu_document_is_saved (HuDocument *self)
{
  return hu_writer_is_saved (self->writer, self->ticket);
}

const char *
hu_document_get_trouble (HuDocument *self)
{
  return hu_writer_get_trouble (self->writer);
}

gint64
hu_document_get_id (HuDocument *self)
{
  return self->id;
}

const char *
hu_document_get_title (HuDocument *self)
{
  return self->title;
}

const char *
hu_document_get_tags (HuDocument *self)
{
  return self->tags;
}

GtkStringList *
hu_document_get_questions (HuDocument *self)
{
  return self->questions;
}

guint
hu_document_get_length (HuDocument *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->questions));
}

HuDraft *
hu_document_to_draft (HuDocument *self)
{
  return copy_part (self, 0, hu_document_get_length (self));
}

static void
on_writer_reported (HuDocument *self)
{
  g_signal_emit_by_name (self, "save-reported");
}

HuDocument *
hu_document_open (HuStore *store, gint64 id, GError **error)
{
  g_autoptr (HuDraft) draft = hu_store_load_draft (store, id, error);
  HuWriter *writer = draft != NULL ? hu_writer_new (store, error) : NULL;
  HuDocument *self;

  if (writer == NULL)
    return NULL;

  g_ptr_array_add (draft->questions, NULL);
  self = g_object_new (HU_TYPE_DOCUMENT, NULL);
  self->id = id;
  self->title = g_strdup (draft->title);
  self->tags = g_strdup (draft->tags);
  self->questions = gtk_string_list_new ((const char *const *) draft->questions->pdata);
  self->writer = writer;
  g_signal_connect_object (writer, "reported", G_CALLBACK (on_writer_reported), self,
                           G_CONNECT_SWAPPED);
  return self;
}

static void
hu_document_finalize (GObject *object)
{
  HuDocument *self = HU_DOCUMENT (object);

  g_queue_clear_full (&self->undo, free_step);
  g_queue_clear_full (&self->redo, free_step);
  g_object_unref (self->writer);
  g_object_unref (self->questions);
  g_free (self->title);
  g_free (self->tags);

  G_OBJECT_CLASS (hu_document_parent_class)->finalize (object);
}

static void
hu_document_class_init (HuDocumentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hu_document_finalize;

  g_signal_new ("restored", HU_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                2, G_TYPE_UINT, G_TYPE_UINT);
  g_signal_new ("save-reported", HU_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
hu_document_init (HuDocument *self)
{
}
