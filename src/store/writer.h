#pragma once

#include "game/record.h"
#include "store/store.h"

G_BEGIN_DECLS

/* Saves facts in order, off the main thread. Whatever gathers during one commit goes into the next,
 * and a commit that fails is tried again until it works.
 *
 * Emits "reported" after each commit, good or bad, and when one is taking too long. */
#define HU_TYPE_WRITER (hu_writer_get_type ())
G_DECLARE_FINAL_TYPE (HuWriter, hu_writer, HU, WRITER, GObject)

/* Stands for all that was submitted up to some moment. Ticket 0 is always saved. */
typedef guint64 HuTicket;

HuWriter *hu_writer_new (HuStore *store, GError **error);

/* Moves the HuFacts out of @facts. */
HuTicket hu_writer_submit (HuWriter *self, gint64 game, GArray *facts);
gboolean hu_writer_is_saved (HuWriter *self, HuTicket ticket);

/* Why the latest commit failed or is overdue; or NULL. */
const char *hu_writer_get_trouble (HuWriter *self);

/* Gives up on a game's unsaved facts. Returns FALSE while a commit is under way. */
gboolean hu_writer_discard (HuWriter *self, gint64 game);

G_END_DECLS
