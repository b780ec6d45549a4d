#pragma once

#include <pango/pango.h>

G_BEGIN_DECLS

/* A quiz's text with its backticks turned into attributes, as docs/quiz-file.md describes. */
typedef struct
{
  char *text;                /* (owned) */
  PangoAttrList *attributes; /* (owned) (nullable): NULL if there is no code */
  gboolean has_block;
} HuCodeText;

HuCodeText hu_code_text_parse (const char *source);
void hu_code_text_clear (HuCodeText *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (HuCodeText, hu_code_text_clear)

G_END_DECLS
