#pragma once

#include <json-glib/json-glib.h>

#include "base/limits.h"
#include "quiz/attachment.h"

G_BEGIN_DECLS

#define HU_DEFAULT_SECONDS 20

typedef struct _HuKind HuKind;

typedef struct
{
  const HuKind *kind;
  char *text;        /* (owned) */
  char *explanation; /* (owned) (nullable) */
  guint seconds;     /* 0 for no timer */
  guint weight;      /* always 0 for a kind that is not scored */
  GStrv options;     /* (owned) (nullable) */
  guint n_options;
  GStrv prompts; /* (owned) (nullable): what the options are to be matched with */
  gpointer key;  /* (owned) (nullable): only the kind knows what this is */

  /* (owned) (nullable). Only kinds whose options are tiles have pictures on them. */
  HuAttachment *picture;
  HuAttachment *audio;
  HuAttachment *option_pictures[HU_MAX_OPTIONS];
} HuQuestion;

/* The order in which a question's options are shown. */
typedef struct
{
  guint option_at[HU_MAX_ITEMS];
} HuOrder;

HuQuestion *hu_question_parse (JsonObject *object, GError **error);
void hu_question_write (const HuQuestion *self, GString *out);
void hu_question_free (HuQuestion *self);

/* Borrowed HuAttachments. */
GPtrArray *hu_question_list_attachments (const HuQuestion *self);
gboolean hu_question_has_option_pictures (const HuQuestion *self);

gboolean hu_question_takes_answers (const HuQuestion *self);
gboolean hu_question_is_graded (const HuQuestion *self);

const HuOrder *hu_order_get_written (void);
/* @shuffle is the teacher's wish, which some kinds overrule. */
HuOrder hu_order_new (const HuQuestion *question, gboolean shuffle, guint32 seed, guint round);
guint hu_order_find (const HuOrder *self, guint option);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HuQuestion, hu_question_free)

G_END_DECLS
