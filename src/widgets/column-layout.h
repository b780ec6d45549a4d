#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Stacks children like a vertical box. When room is short, each gives up the same share of what it
 * would like, so that a long question and long options shrink together; a box would starve the
 * longer one. */
#define HU_TYPE_COLUMN_LAYOUT (hu_column_layout_get_type ())
G_DECLARE_FINAL_TYPE (HuColumnLayout, hu_column_layout, HU, COLUMN_LAYOUT, GtkLayoutManager)

G_END_DECLS
