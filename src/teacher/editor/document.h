#pragma once

#include <gtk/gtk.h>

#include "store/quizzes.h"

G_BEGIN_DECLS

/* A quiz that is open for editing. Every change is saved as it is made, and can be undone.
 *
 * Signals:
 *   restored      (guint position, guint count) undo or redo has changed these questions, or the
 * heading save-reported hu_document_get_trouble() or hu_document_is_saved() may have changed */
#define HU_TYPE_DOCUMENT (hu_document_get_type ())
G_DECLARE_FINAL_TYPE (HuDocument, hu_document, HU, DOCUMENT, GObject)

HuDocument *hu_document_open (HuStore *store, gint64 id, GError **error);

gint64 hu_document_get_id (HuDocument *self);
const char *hu_document_get_title (HuDocument *self);
const char *hu_document_get_tags (HuDocument *self);
/* Each string is a question's JSON, as in a HuDraft. */
GtkStringList *hu_document_get_questions (HuDocument *self);
guint hu_document_get_length (HuDocument *self);
HuDraft *hu_document_to_draft (HuDocument *self);

/* Changes that follow each other closely from one @source (nullable) are undone together. */
void hu_document_set_heading (HuDocument *self,
                              const char *title,
                              const char *tags,
                              gconstpointer source);
void hu_document_splice (HuDocument *self,
                         guint position,
                         guint n_removed,
                         const char *const *added,
                         gconstpointer source);

gboolean hu_document_can_undo (HuDocument *self);
gboolean hu_document_can_redo (HuDocument *self);
void hu_document_undo (HuDocument *self);
void hu_document_redo (HuDocument *self);

gboolean hu_document_is_saved (HuDocument *self);
/* Why changes cannot be saved just now, or NULL. They are kept, and saved once that works. */
const char *hu_document_get_trouble (HuDocument *self);

G_END_DECLS
