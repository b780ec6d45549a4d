#pragma once

#include <adwaita.h>

#include "teacher/library.h"

G_BEGIN_DECLS

/* The search field, and the menus of what to show and how to sort it. Emits "changed". */
#define HU_TYPE_LIBRARY_FILTER (hu_library_filter_get_type ())
G_DECLARE_FINAL_TYPE (HuLibraryFilter, hu_library_filter, HU, LIBRARY_FILTER, AdwBin)

/* Its strings last until the filter next changes. */
HuLibraryQuery hu_library_filter_get_query (HuLibraryFilter *self);

void hu_library_filter_set_tags (HuLibraryFilter *self, const char *const *tags);
void hu_library_filter_clear (HuLibraryFilter *self);
void hu_library_filter_focus_search (HuLibraryFilter *self);

G_END_DECLS
