#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* The key, and under it the class's answers as bars on a line, with the tolerance as a band. */
#define HU_TYPE_NUMBER_LINE (hu_number_line_get_type ())
G_DECLARE_FINAL_TYPE (HuNumberLine, hu_number_line, HU, NUMBER_LINE, GtkWidget)

/* @tally holds HuTallyRows. */
GtkWidget *hu_number_line_new (const GArray *tally, double key, double tolerance);
void hu_number_line_grow_bars (GtkWidget *line, double progress);

G_END_DECLS
