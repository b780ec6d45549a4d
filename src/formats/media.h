#pragma once

#include <gio/gio.h>

#include "quiz/attachment.h"

G_BEGIN_DECLS

/* Makes the bytes in @attachment fit to store, and gives it its id. A picture is turned upright,
 * put on white, scaled and encoded anew, which drops its metadata. It may be called from any
 * thread. */
gboolean hu_media_prepare (HuAttachment *attachment, GError **error);

gboolean hu_media_is_audio (GBytes *bytes);

G_END_DECLS
