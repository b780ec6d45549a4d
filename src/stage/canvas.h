#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* The stage's backdrop and style sheet. It lays its child out at 1280 × 720, longer on one side if
 * its own shape differs, and scales that to fill itself; so everything inside has one size, from a
 * preview to a 4K screen. The CSS class "light" picks the light theme. */
#define HU_TYPE_CANVAS (hu_canvas_get_type ())
G_DECLARE_FINAL_TYPE (HuCanvas, hu_canvas, HU, CANVAS, AdwBin)

G_END_DECLS
