#include "base/qr-code.h"

#include <qrencode.h>

#define QUIET_ZONE 4

struct _HuQrCode
{
  QRcode *symbol; /* (owned) */
};

HuQrCode *
hu_qr_code_new (const char *text)
{
  /* A screen is never scratched, and the least correction gives the largest modules. */
  QRcode *symbol = QRcode_encodeString (text, 0, QR_ECLEVEL_L, QR_MODE_8, TRUE);
  HuQrCode *self;

  if (symbol == NULL)
    return NULL;

  self = g_new (HuQrCode, 1);
  self->symbol = symbol;
  return self;
}

void
hu_qr_code_free (HuQrCode *self)
{
  QRcode_free (self->symbol);
  g_free (self);
}

int
hu_qr_code_get_size (const HuQrCode *self)
{
  return self->symbol->width + 2 * QUIET_ZONE;
}

gboolean
hu_qr_code_is_dark (const HuQrCode *self, int x, int y)
{
  int width = self->symbol->width;

  x -= QUIET_ZONE;
  y -= QUIET_ZONE;
  return x >= 0 && y >= 0 && x < width && y < width && (self->symbol->data[y * width + x] & 1);
}
