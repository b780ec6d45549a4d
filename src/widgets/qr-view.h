#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* A QR code on a white square, centred in whatever space it gets. */
#define HU_TYPE_QR_VIEW (hu_qr_view_get_type ())
G_DECLARE_FINAL_TYPE (HuQrView, hu_qr_view, HU, QR_VIEW, GtkWidget)

/* Shows nothing for NULL. */
void hu_qr_view_set_text (HuQrView *self, const char *text);

G_END_DECLS
