#pragma once

#include "stage/kind-view.h"

G_BEGIN_DECLS

extern const HuKindView hu_kind_view_boolean;
extern const HuKindView hu_kind_view_choice;

G_END_DECLS
