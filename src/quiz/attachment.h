#pragma once

#include <json-glib/json-glib.h>

G_BEGIN_DECLS

/* A picture or an audio clip. In a quiz file its bytes are inline; in the library it has an id,
 * and the bytes are stored once, however many questions use them. */
typedef struct
{
  gboolean is_audio;
  char *id;      /* (owned) (nullable): a hash of @full, once that is fit to store */
  char *alt;     /* (owned) (nullable): words for those who cannot see it */
  GBytes *full;  /* (owned) (nullable): for the stage; a picture is PNG or JPEG */
  GBytes *small; /* (owned) (nullable): a picture's copy for phones */
} HuAttachment;

/* Leaves @attachment alone where @node is NULL or null. Errors name @field. */
gboolean hu_attachment_parse (JsonNode *node,
                              const char *field,
                              gboolean is_audio,
                              HuAttachment **attachment,
                              GError **error);

/* Refers to it by id; writes null for NULL, or where it has none. */
void hu_attachment_write (const HuAttachment *self, GString *out, const char *key);

void hu_attachment_free (HuAttachment *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HuAttachment, hu_attachment_free)

G_END_DECLS
