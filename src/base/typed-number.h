#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define HU_MAX_READINGS 2

/* Reads a number as people type it, with a decimal point and with a decimal comma. Returns how many
 * different @readings that gives: 2 for "1,000", the decimal point's first, and 0 for what is
 * not a number. */
guint hu_typed_number_read (const char *text, double readings[HU_MAX_READINGS]);

G_END_DECLS
