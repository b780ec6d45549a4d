#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A school's proxy or a tunnel, as phones see it. */
typedef struct
{
  char *url;       /* (owned): with no final slash */
  char *host;      /* (owned) */
  char *authority; /* (owned): as a browser puts it in Host and Origin */
} HuPublicUrl;

HuPublicUrl *hu_public_url_new (const char *text, GError **error);
void hu_public_url_free (HuPublicUrl *self);

/* Whether a request's Host and Origin headers (nullable) are ours. This keeps other web sites out,
 * also one that points its own name at this computer. */
gboolean hu_origin_is_allowed (const char *host, const char *origin, const HuPublicUrl *public_url);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HuPublicUrl, hu_public_url_free)

G_END_DECLS
