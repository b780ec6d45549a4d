#pragma once

#include "cli/commentary.h"

G_BEGIN_DECLS

/* Reads the teacher's commands from standard input, one a line. When that ends, the game goes on.
 */
typedef struct _HuPrompt HuPrompt;

HuPrompt *hu_prompt_new (HuHost *host, HuRoom *room, HuCommentary *commentary, HuPrinter *printer);
void hu_prompt_free (HuPrompt *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HuPrompt, hu_prompt_free)

G_END_DECLS
