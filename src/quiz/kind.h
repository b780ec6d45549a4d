#pragma once

#include "quiz/question.h"
#include "quiz/tally.h"

G_BEGIN_DECLS

typedef enum
{
  HU_SHUFFLE_NEVER,
  HU_SHUFFLE_ON_REQUEST,
  HU_SHUFFLE_ALWAYS, /* the written order is the key */
} HuShuffling;

/* All that differs between kinds of question.
 *
 * An answer is a JsonNode in the quiz's own order, with one spelling for each meaning, so that it
 * can be compared, stored and graded whatever order the player saw.
 *
 * A function is NULL where the kind has no use for it: no fields, no prompt, no key and so no
 * grade, or no answers at all. */
struct _HuKind
{
  const char *name;
  HuShuffling shuffling;
  gboolean has_tiles; /* its options are picked as they stand, and may have pictures */
  GDestroyNotify free_key;

  /* The kind's own fields in the quiz file. */
  gboolean (*parse) (HuQuestion *question, JsonObject *object, GError **error);
  void (*write) (const HuQuestion *question, GString *out);

  /* What a player needs in order to answer, and the key that is sent afterwards. */
  void (*write_prompt) (const HuQuestion *question, const HuOrder *order, GString *out);
  void (*write_solution) (const HuQuestion *question, const HuOrder *order, GString *out);

  /* From a player's value to an answer, or NULL if it does not fit; and back. */
  JsonNode *(*parse_answer) (const HuQuestion *question, const HuOrder *order, JsonNode *value);
  void (*write_answer) (const HuOrder *order, JsonNode *answer, GString *out, const char *key);

  /* Returns the credit, from 0 to 1. */
  double (*grade) (const HuQuestion *question, JsonNode *answer);

  /* Returns HuTallyRows for an array of answers; quiz/kinds/kinds.h says which. */
  GArray *(*tally) (const HuQuestion *question, const HuOrder *order, GPtrArray *answers);
};

/* Ends with NULL. */
const HuKind *const *hu_kind_list (void);
const HuKind *hu_kind_find (const char *name);

G_END_DECLS
