#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Counts each address's wrong PINs, so that a PIN cannot be found by trying them all. */
typedef struct _HuPinGuard HuPinGuard;

HuPinGuard *hu_pin_guard_new (void);
void hu_pin_guard_free (HuPinGuard *self);

gboolean hu_pin_guard_allows (HuPinGuard *self, const char *address, gint64 now);
void hu_pin_guard_count_wrong (HuPinGuard *self, const char *address, gint64 now);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HuPinGuard, hu_pin_guard_free)

G_END_DECLS
