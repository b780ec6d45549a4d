#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Two texts that a teacher would mark alike fold to the same. Case, Unicode form and width,
 * spacing, a final full stop and the shape of quotes never count. */
char *hu_typed_text_fold (const char *text, gboolean ignore_accents);

G_END_DECLS
