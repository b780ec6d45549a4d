#pragma once

#include "quiz/quiz.h"
#include "store/store.h"

G_BEGIN_DECLS

/* Keeps the bytes of an attachment that has its id. */
gboolean hu_store_add_media (HuStore *self, const HuAttachment *attachment, GError **error);

/* Fills in the bytes of attachments that have only an id. One that the library lacks stays empty.
 */
gboolean hu_store_load_attachment (HuStore *self, HuAttachment *attachment, GError **error);
gboolean hu_store_load_media (HuStore *self, HuQuiz *quiz, GError **error);

G_END_DECLS
