#include "quiz/question.h"

#include <glib/gi18n.h>

#include "base/json-reader.h"
#include "base/json-writer.h"
#include "base/random.h"
#include "quiz/fields.h"
#include "quiz/kind.h"

static gboolean
parse_kind (HuQuestion *self, JsonObject *object, GError **error)
{
  const char *name = hu_json_as_string (hu_json_find (object, "kind"));
  g_autoptr (GString) known = NULL;

  self->kind = name != NULL ? hu_kind_find (name) : NULL;
  if (self->kind != NULL)
    return TRUE;

  known = g_string_new (NULL);
  for (const HuKind *const *kind = hu_kind_list (); *kind != NULL; kind++)
    g_string_append_printf (known, known->len > 0 ? ", %s" : "%s", (*kind)->name);
  return hu_field_fail (error, "kind", _ ("must be one of: %s"), known->str);
}

HuQuestion *
hu_question_parse (JsonObject *object, GError **error)
{
  g_autoptr (HuQuestion) self = g_new0 (HuQuestion, 1);

  self->seconds = HU_DEFAULT_SECONDS;
  self->weight = 1;

  if (!parse_kind (self, object, error) ||
      !hu_field_read_text (object, "text", HU_MAX_QUESTION_CHARACTERS, &self->text, error) ||
      !hu_field_read_text (object, "explanation", HU_MAX_QUESTION_CHARACTERS, &self->explanation,
                           error) ||
      !hu_field_read_uint (object, "seconds", HU_MAX_QUESTION_SECONDS, &self->seconds, error) ||
      !hu_field_read_uint (object, "weight", HU_MAX_WEIGHT, &self->weight, error))
    return NULL;

  if (self->text == NULL)
    {
      hu_field_fail (error, "text", _ ("is missing or empty"));
      return NULL;
    }

  if (!hu_question_is_graded (self))
    self->weight = 0;
  if (self->kind->parse != NULL && !self->kind->parse (self, object, error))
    return NULL;
  return g_steal_pointer (&self);
}

void
hu_question_write (const HuQuestion *self, GString *out)
{
  hu_json_begin_object (out, NULL);
  hu_json_add_string (out, "kind", self->kind->name);
  hu_json_add_string (out, "text", self->text);
  if (self->kind->write != NULL)
    self->kind->write (self, out);
  hu_json_add_int (out, "seconds", self->seconds);
  if (hu_question_is_graded (self))
    hu_json_add_int (out, "weight", self->weight);
  if (self->explanation != NULL)
    hu_json_add_string (out, "explanation", self->explanation);
  hu_json_end_object (out);
}

void
hu_question_free (HuQuestion *self)
{
  g_free (self->text);
  g_free (self->explanation);
  g_strfreev (self->options);
  g_strfreev (self->prompts);
  if (self->key != NULL)
    self->kind->free_key (self->key);
  g_free (self);
}

gboolean
hu_question_takes_answers (const HuQuestion *self)
{
  return self->kind->parse_answer != NULL;
}

gboolean
hu_question_is_graded (const HuQuestion *self)
{
  return self->kind->grade != NULL;
}

const HuOrder *
hu_order_get_written (void)
{
  static const HuOrder written = { { 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11 } };
  G_STATIC_ASSERT (HU_MAX_ITEMS == 12);

  return &written;
}

HuOrder
hu_order_new (const HuQuestion *question, gboolean shuffle, guint32 seed, guint round)
{
  HuOrder order = *hu_order_get_written ();

  if (question->kind->shuffling == HU_SHUFFLE_ALWAYS ||
      (question->kind->shuffling == HU_SHUFFLE_ON_REQUEST && shuffle))
    hu_random_permute (seed, round, order.option_at, question->n_options);
  return order;
}

guint
hu_order_find (const HuOrder *self, guint option)
{
  guint position = 0;

  while (self->option_at[position] != option)
    position++;
  return position;
}
