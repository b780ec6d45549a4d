#pragma once

#include "quiz/kind.h"

G_BEGIN_DECLS

/* These tally one row for each option, as shown. */
extern const HuKind hu_kind_boolean;
extern const HuKind hu_kind_choice;
extern const HuKind hu_kind_multi;
extern const HuKind hu_kind_poll;

/* A row for each item in the right order, or each prompt, counting those who got it right. */
extern const HuKind hu_kind_order;
extern const HuKind hu_kind_match;

/* The accepted texts, if any; then what else was typed, commonest first. */
extern const HuKind hu_kind_text;
extern const HuKind hu_kind_cloud;

/* A row for each value given, smallest first; and one for the key, even if nobody gave it. */
extern const HuKind hu_kind_number;
void hu_kind_number_get_key (const HuQuestion *question, double *correct, double *tolerance);

extern const HuKind hu_kind_slide;

G_END_DECLS
