#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The clock that rooms give their games, in milliseconds. */
static inline gint64
hu_clock_now (void)
{
  return g_get_monotonic_time () / G_TIME_SPAN_MILLISECOND;
}

G_END_DECLS
