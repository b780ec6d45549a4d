/* A typed number, right within a tolerance. */

#include <float.h>
#include <glib/gi18n.h>
#include <math.h>

#include "base/json-reader.h"
#include "base/json-writer.h"
#include "base/typed-number.h"
#include "quiz/fields.h"
#include "quiz/kinds/kinds.h"
#include "quiz/kinds/typed.h"

#define MAX_CHARACTERS 40

typedef struct
{
  double correct;
  double tolerance;
} Key;

void
hu_kind_number_get_key (const HuQuestion *question, double *correct, double *tolerance)
{
  const Key *key = question->key;

  g_assert (question->kind == &hu_kind_number);
  *correct = key->correct;
  *tolerance = key->tolerance;
}

static gboolean
parse (HuQuestion *question, JsonObject *object, GError **error)
{
  JsonNode *tolerance = hu_json_find (object, "tolerance");
  Key *key = question->key = g_new0 (Key, 1);

  if (!hu_json_as_double (hu_json_find (object, "correct"), &key->correct))
    return hu_field_fail (error, "correct", _ ("must be a number, without quotes"));
  if (tolerance != NULL && (!hu_json_as_double (tolerance, &key->tolerance) || key->tolerance < 0))
    return hu_field_fail (error, "tolerance", _ ("must be a number from 0 up, without quotes"));

  /* Adding 0 turns −0, which JSON does not keep, into 0. */
  key->correct += 0.0;
  key->tolerance += 0.0;
  return TRUE;
}

static void
write_fields (const HuQuestion *question, GString *out)
{
  const Key *key = question->key;

  hu_json_add_double (out, "correct", key->correct);
  hu_json_add_double (out, "tolerance", key->tolerance);
}

static void
write_solution (const HuQuestion *question, const HuOrder *order, GString *out)
{
  write_fields (question, out);
}

static JsonNode *
parse_answer (const HuQuestion *question, const HuOrder *order, JsonNode *value)
{
  g_autoptr (JsonNode) answer = hu_typed_parse (value, MAX_CHARACTERS);
  double readings[HU_MAX_READINGS];

  if (answer == NULL || hu_typed_number_read (json_node_get_string (answer), readings) == 0)
    return NULL;
  return g_steal_pointer (&answer);
}

static double
get_nearest_reading (const Key *key, JsonNode *answer)
{
  double readings[HU_MAX_READINGS] = { 0 };
  guint count = hu_typed_number_read (json_node_get_string (answer), readings);

  return readings[count > 1 &&
                  fabs (readings[1] - key->correct) < fabs (readings[0] - key->correct)];
}

/* In binary, 9.8 − 9.7 comes out a hair over 0.1. */
static gboolean
is_right (const Key *key, double value)
{
  double rounding = 2 * DBL_EPSILON * MAX (fabs (key->correct), fabs (value));

  return fabs (value - key->correct) <= key->tolerance + (key->tolerance > 0 ? rounding : 0);
}

static double
grade (const HuQuestion *question, JsonNode *answer)
{
  return is_right (question->key, get_nearest_reading (question->key, answer)) ? 1 : 0;
}

static int
compare_values (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static GArray *
tally (const HuQuestion *question, const HuOrder *order, GPtrArray *answers)
{
  const Key *key = question->key;
  g_autoptr (GArray) values = g_array_new (FALSE, FALSE, sizeof (double));
  GArray *rows = hu_tally_new ();
  HuTallyRow *row = NULL;

  g_array_append_val (values, key->correct);
  for (guint i = 0; i < answers->len; i++)
    g_array_append_vals (values, &(double){ get_nearest_reading (key, answers->pdata[i]) + 0.0 },
                         1);
  g_array_sort (values, compare_values);

  for (guint i = 0; i < values->len; i++)
    {
      double value = g_array_index (values, double, i);
      gboolean is_new = row == NULL || row->value != value;

      if (is_new)
        {
          g_autofree char *label = g_strdup_printf ("%.15g", value);

          row = hu_tally_add (rows, label);
          row->value = value;
          row->correct = is_right (key, value);
        }
      /* The key stands in its row once without anyone having given it. */
      row->count += !is_new || value != key->correct;
    }
  return rows;
}

const HuKind hu_kind_number = {
  .name = "number",
  .free_key = g_free,
  .parse = parse,
  .write = write_fields,
  .write_solution = write_solution,
  .parse_answer = parse_answer,
  .write_answer = hu_typed_write,
  .grade = grade,
  .tally = tally,
};
