#pragma once

#include <adwaita.h>

#include "room/room.h"

G_BEGIN_DECLS

/* Lets the teacher read what the class typed, and strike some out, before the stage shows it.
 * It holds a timed result for as long as it is open, and closes when the result is over. */
#define HU_TYPE_ENTRIES_DIALOG (hu_entries_dialog_get_type ())
G_DECLARE_FINAL_TYPE (HuEntriesDialog, hu_entries_dialog, HU, ENTRIES_DIALOG, AdwWindow)

/* Whether @view has anything for the dialog to list. */
gboolean hu_entries_dialog_is_needed (const HuHostView *view);
GtkWindow *hu_entries_dialog_new (GtkWindow *parent, HuRoom *room);

G_END_DECLS
