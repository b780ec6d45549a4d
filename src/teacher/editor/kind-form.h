#pragma once

#include "teacher/editor/field.h"

G_BEGIN_DECLS

#define HU_MAX_FIELDS 2

/* All that differs in the editor between kinds of question. The texts are untranslated. */
typedef struct
{
  const char *name; /* the HuKind's */
  const char *label;
  HuField fields[HU_MAX_FIELDS]; /* unused ones have no type */

  /* What to tell the teacher while these are missing. */
  const char *needs_options;
  const char *needs_key;
  const char *needs_other;
} HuKindForm;

/* In the order of the menu; NULL past the end. */
const HuKindForm *hu_kind_form_get (guint position);
/* The position of the question's kind; of the first, if it has none. */
guint hu_kind_form_find (JsonObject *question);

/* What the teacher must still do before the question can be played; or NULL. */
char *hu_kind_form_explain_unfinished (JsonObject *question);

G_END_DECLS
