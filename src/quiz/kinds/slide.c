/* Text to show, with nothing to answer. */

#include "quiz/kinds/kinds.h"

const HuKind hu_kind_slide = { .name = "slide" };
