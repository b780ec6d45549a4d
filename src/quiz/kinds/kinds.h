#pragma once

#include "quiz/kind.h"

G_BEGIN_DECLS

extern const HuKind hu_kind_boolean;
extern const HuKind hu_kind_choice;

G_END_DECLS
