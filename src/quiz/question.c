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

static gboolean
parse_attachments (HuQuestion *self, JsonObject *object, GError **error)
{
  JsonNode *node = hu_json_find (object, "option_pictures");
  JsonArray *list = hu_json_as_array (node);

  if (node != NULL && !self->kind->has_tiles)
    return hu_field_fail (error, "option_pictures", _ ("is not for this kind of question"));
  if (node != NULL && (list == NULL || json_array_get_length (list) != self->n_options))
    return hu_field_fail (error, "option_pictures",
                          _ ("must have a picture or null for each option"));

  for (guint i = 0; list != NULL && i < self->n_options; i++)
    if (!hu_attachment_parse (json_array_get_element (list, i), "option_pictures", FALSE,
                              &self->option_pictures[i], error))
      return FALSE;

  return hu_attachment_parse (hu_json_find (object, "picture"), "picture", FALSE, &self->picture,
                              error) &&
         hu_attachment_parse (hu_json_find (object, "audio"), "audio", TRUE, &self->audio, error);
}

static gboolean
is_stored (const HuAttachment *attachment)
{
  return attachment != NULL && attachment->id != NULL;
}

static void
write_attachments (const HuQuestion *self, GString *out)
{
  if (is_stored (self->picture))
    hu_attachment_write (self->picture, out, "picture");
  if (is_stored (self->audio))
    hu_attachment_write (self->audio, out, "audio");
  if (!hu_question_has_option_pictures (self))
    return;

  hu_json_begin_array (out, "option_pictures");
  for (guint i = 0; i < self->n_options; i++)
    hu_attachment_write (self->option_pictures[i], out, NULL);
  hu_json_end_array (out);
}

gboolean
hu_question_has_option_pictures (const HuQuestion *self)
{
  for (guint i = 0; i < HU_MAX_OPTIONS; i++)
    if (is_stored (self->option_pictures[i]))
      return TRUE;
  return FALSE;
}

GPtrArray *
hu_question_list_attachments (const HuQuestion *self)
{
  GPtrArray *attachments = g_ptr_array_new ();

  if (self->picture != NULL)
    g_ptr_array_add (attachments, self->picture);
  if (self->audio != NULL)
    g_ptr_array_add (attachments, self->audio);
  for (guint i = 0; i < HU_MAX_OPTIONS; i++)
    if (self->option_pictures[i] != NULL)
      g_ptr_array_add (attachments, self->option_pictures[i]);
  return attachments;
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
  return parse_attachments (self, object, error) ? g_steal_pointer (&self) : NULL;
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
  write_attachments (self, out);
  hu_json_end_object (out);
}

void
hu_question_free (HuQuestion *self)
{
  g_clear_pointer (&self->picture, hu_attachment_free);
  g_clear_pointer (&self->audio, hu_attachment_free);
  for (guint i = 0; i < HU_MAX_OPTIONS; i++)
    g_clear_pointer (&self->option_pictures[i], hu_attachment_free);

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

  /* Never dealt already solved; except with two items, where "never" would give the key away. */
  while (question->kind->shuffling == HU_SHUFFLE_ALWAYS && question->n_options > 2 &&
         memcmp (&order, hu_order_get_written (), sizeof order) == 0)
    hu_random_permute (++seed, round, order.option_at, question->n_options);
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
