#pragma once

#include "classroom.h"

G_BEGIN_DECLS

/* Asserts that all text on the stage is legible, inside the window, and clear of other text. With
 * STAGE_PICTURES set to a folder, it also saves the stage there, dark and light, for a person to
 * look at. */
void inspect_stage (Classroom *class, const char *name);

G_END_DECLS
