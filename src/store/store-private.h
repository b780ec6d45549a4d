#pragma once

#include <sqlite3.h>

#include "game/record.h"
#include "store/quizzes.h"

G_BEGIN_DECLS

/* A statement in use. Letting go of it resets it, and leaves it prepared for the next time. */
typedef sqlite3_stmt HuStatement;

void hu_statement_release (HuStatement *statement);

/* @sql must be a constant. @types has a letter for each argument that follows: i for an int,
 * u for a guint, x for a gint64, s for a string and b for GBytes; those two may be NULL and must
 * outlast the statement's use. */
HuStatement *hu_store_prepare (HuStore *self,
                               GError **error,
                               const char *sql,
                               const char *types,
                               ...);

/* Returns TRUE for a row, and FALSE at the end or on an error, which it sets. It takes a NULL
 * statement, whose error is already set. */
gboolean hu_statement_next (HuStatement *statement, GError **error);

/* Runs a statement that returns no rows, and releases it. It takes a NULL statement too. */
gboolean hu_statement_run (HuStatement *statement, GError **error);

/* Never NULL, and always UTF-8. */
const char *hu_statement_get_text (HuStatement *statement, int column);

/* Moves @failure, if there is one, to @error. Returns TRUE if there was none. */
gboolean hu_store_pass_on (GError **failure, GError **error);

gboolean hu_store_execute (HuStore *self, const char *sql, GError **error);
gboolean hu_store_begin_write (HuStore *self, GError **error);
/* Commits if @succeeded, and otherwise rolls back. Returns whether it committed. */
gboolean hu_store_end (HuStore *self, gboolean succeeded, GError **error);
gint64 hu_store_get_last_id (HuStore *self);

/* A second connection, which waits @patience_ms for a busy database. */
HuStore *hu_store_open_again (HuStore *other, int patience_ms, GError **error);

/* schema.c */
gboolean hu_store_check_schema (HuStore *self, GError **error);
gboolean hu_store_migrate (HuStore *self, GError **error);

/* media.c */
gboolean hu_store_write_media (HuStore *self, const HuQuiz *quiz, GError **error);
gboolean hu_store_drop_unused_media (HuStore *self, GError **error);

/* revisions.c. Call it inside a transaction. */
gboolean hu_store_write_revision (HuStore *self, const HuRevision *revision, GError **error);

/* records.c. Call it inside a transaction. */
gboolean hu_store_write_facts (HuStore *self, gint64 game, GArray *facts, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HuStatement, hu_statement_release)

G_END_DECLS
