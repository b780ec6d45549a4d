#pragma once

#include "quiz/question.h"

G_BEGIN_DECLS

/* Reading and writing the quiz file's fields, with errors that name the field. The readers leave
 * @value alone when the field is missing. */

/* Always returns FALSE. @format continues a sentence that starts with the field's name. */
gboolean hu_field_fail (GError **error, const char *field, const char *format, ...)
  G_GNUC_PRINTF (3, 4);

/* Blank text counts as missing. */
gboolean hu_field_read_text (JsonObject *object,
                             const char *field,
                             guint max_characters,
                             char **value,
                             GError **error);
gboolean hu_field_read_uint (JsonObject *object,
                             const char *field,
                             guint max,
                             guint *value,
                             GError **error);

gboolean hu_field_read_options (JsonObject *object, HuQuestion *question, GError **error);
void hu_field_write_options (const HuQuestion *question, const HuOrder *order, GString *out);

G_END_DECLS
