#pragma once

#include <json-glib/json-glib.h>

#include "base/limits.h"

G_BEGIN_DECLS

#define HU_DEFAULT_SECONDS 20

typedef struct _HuKind HuKind;

typedef struct
{
  const HuKind *kind;
  char *text;        /* (owned) */
  char *explanation; /* (owned) (nullable) */
  guint seconds;     /* 0 for no timer */
  guint weight;
  GStrv options; /* (owned) */
  guint n_options;
  gpointer key; /* (owned) (nullable): only the kind knows what this is */
} HuQuestion;

/* The order in which a question's options are shown. */
typedef struct
{
  guint option_at[HU_MAX_OPTIONS];
} HuOrder;

HuQuestion *hu_question_parse (JsonObject *object, GError **error);
void hu_question_write (const HuQuestion *self, GString *out);
void hu_question_free (HuQuestion *self);

const HuOrder *hu_order_get_written (void);
HuOrder hu_order_new_shuffled (const HuQuestion *question, guint32 seed, guint round);
guint hu_order_find (const HuOrder *self, guint option);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HuQuestion, hu_question_free)

G_END_DECLS
