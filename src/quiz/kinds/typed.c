#include "quiz/kinds/typed.h"

#include "base/json-reader.h"
#include "base/json-writer.h"
#include "base/name.h"
#include "base/typed-text.h"

/* More than a stage can show, or a teacher look through. */
#define MOST_TYPED_ROWS 100

JsonNode *
hu_typed_parse (JsonNode *value, guint max_characters)
{
  const char *typed = hu_json_as_string (value);
  g_autofree char *text = typed != NULL ? hu_line_clean (typed, max_characters) : NULL;

  return text != NULL ? json_node_init_string (json_node_alloc (), text) : NULL;
}

void
hu_typed_write (const HuOrder *order, JsonNode *answer, GString *out, const char *key)
{
  hu_json_add_string (out, key, json_node_get_string (answer));
}

static int
compare_rows (gconstpointer a, gconstpointer b)
{
  const HuTallyRow *first = a;
  const HuTallyRow *second = b;

  if (first->typed != second->typed)
    return first->typed - second->typed;
  return first->typed ? (int) second->count - (int) first->count : 0;
}

GArray *
hu_typed_tally (GArray *rows, GPtrArray *answers, gboolean ignore_accents)
{
  g_autoptr (GHashTable) by_key = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  guint most_rows = rows->len + MOST_TYPED_ROWS;

  for (guint row = rows->len; row > 0; row--)
    g_hash_table_insert (by_key,
                         hu_typed_text_fold (hu_tally_get (rows, row - 1)->label, ignore_accents),
                         GUINT_TO_POINTER (row - 1));

  for (guint i = 0; i < answers->len; i++)
    {
      const char *text = json_node_get_string (answers->pdata[i]);
      g_autofree char *key = hu_typed_text_fold (text, ignore_accents);
      gpointer row;

      if (!g_hash_table_lookup_extended (by_key, key, NULL, &row))
        {
          row = GUINT_TO_POINTER (rows->len);
          hu_tally_add (rows, text)->typed = TRUE;
          g_hash_table_insert (by_key, g_steal_pointer (&key), row);
        }
      hu_tally_get (rows, GPOINTER_TO_UINT (row))->count++;
    }

  g_array_sort (rows, compare_rows);
  return g_array_set_size (rows, MIN (rows->len, most_rows));
}
