#pragma once

#include <gtk/gtk.h>

#include "game/host-view.h"

G_BEGIN_DECLS

/* One typed answer in a HuEntriesDialog, whose actions its button uses. */
#define HU_TYPE_ENTRY_ROW (hu_entry_row_get_type ())
G_DECLARE_FINAL_TYPE (HuEntryRow, hu_entry_row, HU, ENTRY_ROW, GtkListBoxRow)

void hu_entry_row_show (HuEntryRow *self, const HuEntry *entry);

G_END_DECLS
