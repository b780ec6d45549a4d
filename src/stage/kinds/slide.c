/* Only its text, which the reading scene shows. */

#include "stage/kinds/kinds.h"

const HuKindView hu_kind_view_slide = { .name = "slide" };
