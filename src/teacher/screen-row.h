#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Picks where the stage opens, from the monitors that are plugged in just now. */
#define HU_TYPE_SCREEN_ROW (hu_screen_row_get_type ())
G_DECLARE_FINAL_TYPE (HuScreenRow, hu_screen_row, HU, SCREEN_ROW, AdwComboRow)

/* @teacher (nullable) is the window that the teacher is using. */
void hu_screen_row_load (HuScreenRow *self, GSettings *settings, GtkWindow *teacher);

/* NULL for an ordinary window. */
GdkMonitor *hu_screen_row_get_monitor (HuScreenRow *self);

G_END_DECLS
