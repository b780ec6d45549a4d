#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct _HuQrCode HuQrCode;

/* Returns NULL if @text is too long for a QR code. */
HuQrCode *hu_qr_code_new (const char *text);
void hu_qr_code_free (HuQrCode *self);

/* Modules along one side, with the quiet zone that scanners need. */
int hu_qr_code_get_size (const HuQrCode *self);
gboolean hu_qr_code_is_dark (const HuQrCode *self, int x, int y);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HuQrCode, hu_qr_code_free)

G_END_DECLS
