#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Typed entries, sized by their counts, with the commonest in the middle. A click strikes one out.
 */
#define HU_TYPE_WORD_CLOUD (hu_word_cloud_get_type ())
G_DECLARE_FINAL_TYPE (HuWordCloud, hu_word_cloud, HU, WORD_CLOUD, GtkWidget)

/* @tally holds HuTallyRows, commonest first. */
GtkWidget *hu_word_cloud_new (const GArray *tally);

G_END_DECLS
