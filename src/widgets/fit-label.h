#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Plain text that shrinks from its CSS font size until it fits, and is never cut.
 *
 * Properties:
 *   text
 *   xalign  from 0 at the start to 1 at the end; 0.5 unless set */
#define HU_TYPE_FIT_LABEL (hu_fit_label_get_type ())
G_DECLARE_FINAL_TYPE (HuFitLabel, hu_fit_label, HU, FIT_LABEL, GtkWidget)

/* NULL is the same as "". */
void hu_fit_label_set_text (HuFitLabel *self, const char *text);
void hu_fit_label_take_text (HuFitLabel *self, char *text);
/* For what a quiz's author wrote, in which backticks mark code. Never for what a player wrote. */
void hu_fit_label_set_quiz_text (HuFitLabel *self, const char *text);
/* As shown, so without those backticks. */
const char *hu_fit_label_get_text (HuFitLabel *self);

/* The largest font size that fits the allocation. */
int hu_fit_label_get_fitting_size (HuFitLabel *self);
/* Draws no larger than @size, so that labels side by side can match. */
void hu_fit_label_limit_size (HuFitLabel *self, int size);

G_END_DECLS
