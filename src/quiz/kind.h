#pragma once

#include "quiz/question.h"

G_BEGIN_DECLS

typedef struct
{
  const char *label; /* owned by the question */
  guint count;
  gboolean correct;
} HuTallyRow;

/* All that differs between kinds of question.
 *
 * An answer is a JsonNode in the quiz's own order, with one spelling for each meaning, so that it
 * can be compared, stored and graded whatever order the player saw. */
struct _HuKind
{
  const char *name;
  gboolean can_shuffle;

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

  /* Returns HuTallyRows for an array of answers, in the order shown. */
  GArray *(*tally) (const HuQuestion *question, const HuOrder *order, GPtrArray *answers);
};

/* Ends with NULL. */
const HuKind *const *hu_kind_list (void);
const HuKind *hu_kind_find (const char *name);

G_END_DECLS
