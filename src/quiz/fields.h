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

/* Reads a list of @min_length to @max_length texts. A missing list counts as empty, and a lone text
 * as a list of one. */
GStrv hu_field_read_texts (JsonNode *node,
                           const char *field,
                           guint min_length,
                           guint max_length,
                           GError **error);
void hu_field_write_texts (const char *field, GStrv texts, GString *out);

gboolean hu_field_read_options (JsonObject *object,
                                guint max_length,
                                HuQuestion *question,
                                GError **error);
void hu_field_write_options (const HuQuestion *question, const HuOrder *order, GString *out);

G_END_DECLS
