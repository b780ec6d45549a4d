#pragma once

#include "game/record.h"
#include "store/store.h"

G_BEGIN_DECLS

/* Reads a game as it stood at one instant, even while another program runs it. */
HuRecord *hu_store_load_record (HuStore *self, gint64 game, GError **error);

/* Commits HuFacts and waits for the disk. A running room uses HuWriter instead. */
gboolean hu_store_save_facts (HuStore *self, gint64 game, GArray *facts, GError **error);

G_END_DECLS
