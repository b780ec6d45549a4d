/* A short typed answer, checked against the accepted texts. */

#include <glib/gi18n.h>

#include "base/json-reader.h"
#include "base/json-writer.h"
#include "base/typed-text.h"
#include "quiz/fields.h"
#include "quiz/kinds/kinds.h"
#include "quiz/kinds/typed.h"

typedef struct
{
  GStrv accepted; /* (owned) */
  GStrv folded;   /* (owned) */
  gboolean ignore_accents;
} Key;

static void
free_key (gpointer data)
{
  Key *key = data;

  g_strfreev (key->accepted);
  g_strfreev (key->folded);
  g_free (key);
}

static gboolean
parse (HuQuestion *question, JsonObject *object, GError **error)
{
  JsonNode *ignore_accents = hu_json_find (object, "ignore_accents");
  Key *key = question->key = g_new0 (Key, 1);

  if (ignore_accents != NULL && !hu_json_as_boolean (ignore_accents, &key->ignore_accents))
    return hu_field_fail (error, "ignore_accents", _ ("must be true or false, without quotes"));

  key->accepted = hu_field_read_texts (hu_json_find (object, "correct"), "correct", 1,
                                       HU_MAX_ACCEPTED_TEXTS, error);
  if (key->accepted == NULL)
    return FALSE;

  key->folded = g_new0 (char *, g_strv_length (key->accepted) + 1);
  for (guint i = 0; key->accepted[i] != NULL; i++)
    {
      if (g_utf8_strlen (key->accepted[i], -1) > HU_MAX_TYPED_CHARACTERS)
        return hu_field_fail (error, "correct", _ ("has more than %u characters in item %u"),
                              HU_MAX_TYPED_CHARACTERS, i + 1);
      key->folded[i] = hu_typed_text_fold (key->accepted[i], key->ignore_accents);
    }
  return TRUE;
}

static void
write_solution (const HuQuestion *question, const HuOrder *order, GString *out)
{
  hu_field_write_texts ("correct", ((const Key *) question->key)->accepted, out);
}

static void
write_fields (const HuQuestion *question, GString *out)
{
  write_solution (question, NULL, out);
  if (((const Key *) question->key)->ignore_accents)
    hu_json_add_boolean (out, "ignore_accents", TRUE);
}

static JsonNode *
parse_answer (const HuQuestion *question, const HuOrder *order, JsonNode *value)
{
  return hu_typed_parse (value, HU_MAX_TYPED_CHARACTERS);
}

static double
grade (const HuQuestion *question, JsonNode *answer)
{
  const Key *key = question->key;
  g_autofree char *folded = hu_typed_text_fold (json_node_get_string (answer), key->ignore_accents);

  return g_strv_contains ((const char *const *) key->folded, folded) ? 1 : 0;
}

static GArray *
tally (const HuQuestion *question, const HuOrder *order, GPtrArray *answers)
{
  const Key *key = question->key;
  GArray *rows = hu_tally_new ();

  for (char **accepted = key->accepted; *accepted != NULL; accepted++)
    hu_tally_add (rows, *accepted)->correct = TRUE;
  return hu_typed_tally (rows, answers, key->ignore_accents);
}

const HuKind hu_kind_text = {
  .name = "text",
  .free_key = free_key,
  .parse = parse,
  .write = write_fields,
  .write_solution = write_solution,
  .parse_answer = parse_answer,
  .write_answer = hu_typed_write,
  .grade = grade,
  .tally = tally,
};
