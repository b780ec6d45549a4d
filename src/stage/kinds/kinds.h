#pragma once

#include "stage/kind-view.h"

G_BEGIN_DECLS

extern const HuKindView hu_kind_view_boolean;
extern const HuKindView hu_kind_view_choice;
extern const HuKindView hu_kind_view_cloud;
extern const HuKindView hu_kind_view_match;
extern const HuKindView hu_kind_view_multi;
extern const HuKindView hu_kind_view_number;
extern const HuKindView hu_kind_view_order;
extern const HuKindView hu_kind_view_poll;
extern const HuKindView hu_kind_view_slide;
extern const HuKindView hu_kind_view_text;

G_END_DECLS
