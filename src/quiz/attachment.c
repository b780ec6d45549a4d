#include "quiz/attachment.h"

#include <glib/gi18n.h>

#include "base/json-reader.h"
#include "base/json-writer.h"
#include "quiz/fields.h"

#define ID_LENGTH 64

static gboolean
is_id (const char *text)
{
  return text != NULL && strlen (text) == ID_LENGTH &&
         strspn (text, "0123456789abcdef") == ID_LENGTH;
}

gboolean
hu_attachment_parse (JsonNode *node,
                     const char *field,
                     gboolean is_audio,
                     HuAttachment **attachment,
                     GError **error)
{
  g_autoptr (HuAttachment) self = NULL;
  JsonObject *object;
  const char *data;
  const char *id;

  if (node == NULL || JSON_NODE_HOLDS_NULL (node))
    return TRUE;

  object = JSON_NODE_HOLDS_OBJECT (node) ? json_node_get_object (node) : NULL;
  data = object != NULL ? hu_json_as_string (hu_json_find (object, "data")) : NULL;
  id = object != NULL ? hu_json_as_string (hu_json_find (object, "id")) : NULL;
  if (data == NULL && !is_id (id))
    return hu_field_fail (error, field,
                          _ ("must be an object with the file’s bytes as Base64 in “data”"));

  self = g_new0 (HuAttachment, 1);
  self->is_audio = is_audio;
  if (!hu_field_read_text (object, "alt", HU_MAX_OPTION_CHARACTERS, &self->alt, error))
    return FALSE;

  if (data != NULL)
    {
      gsize size;
      guchar *bytes = g_base64_decode (data, &size);

      self->full = g_bytes_new_take (bytes, size);
    }
  else
    self->id = g_strdup (id);

  *attachment = g_steal_pointer (&self);
  return TRUE;
}

void
hu_attachment_write (const HuAttachment *self, GString *out, const char *key)
{
  if (self == NULL || self->id == NULL)
    {
      hu_json_add_null (out, key);
      return;
    }

  hu_json_begin_object (out, key);
  hu_json_add_string (out, "id", self->id);
  if (self->alt != NULL)
    hu_json_add_string (out, "alt", self->alt);
  hu_json_end_object (out);
}

void
hu_attachment_free (HuAttachment *self)
{
  g_free (self->id);
  g_free (self->alt);
  g_clear_pointer (&self->full, g_bytes_unref);
  g_clear_pointer (&self->small, g_bytes_unref);
  g_free (self);
}
