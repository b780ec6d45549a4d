#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Returns @text as one line of UTF-8 that cannot steer a terminal. */
char *hu_text_for_terminal (const char *text);

/* How many cells it takes. */
guint hu_text_get_width (const char *text);

G_END_DECLS
