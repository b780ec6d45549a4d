#pragma once

#include "classroom.h"

G_BEGIN_DECLS

/* Asserts that all text on the stage is legible, and that texts and pictures are inside the window
 * and clear of each other. With STAGE_PICTURES set to a folder, it also saves the stage there, dark
 * and light, for a person to look at. */
void inspect_stage (Classroom *class, const char *name);

G_END_DECLS
