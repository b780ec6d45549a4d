#pragma once

#include "quiz/kind.h"

G_BEGIN_DECLS

/* What the kinds share whose answers are typed. The answer is the text, with its spaces tidied. */

JsonNode *hu_typed_parse (JsonNode *value, guint max_characters);
void hu_typed_write (const HuOrder *order, JsonNode *answer, GString *out, const char *key);

/* Counts each answer in the row of @rows that it folds alike with, and adds rows for the rest. */
GArray *hu_typed_tally (GArray *rows, GPtrArray *answers, gboolean ignore_accents);

G_END_DECLS
