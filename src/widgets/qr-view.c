#include "widgets/qr-view.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/qr-code.h"
#include "widgets/widget.h"

#define NATURAL_SIDE 222

struct _HuQrView
{
  GtkWidget parent_instance;

  HuQrCode *code; /* (owned) (nullable) */
};

G_DEFINE_FINAL_TYPE (HuQrView, hu_qr_view, GTK_TYPE_WIDGET)

static void
snapshot_modules (const HuQrCode *code, GtkSnapshot *snapshot, int side)
{
  static const GdkRGBA black = { 0, 0, 0, 1 };
  int size = hu_qr_code_get_size (code);
  /* Whole pixels keep every edge sharp; what is left over widens the quiet zone. */
  int module = side / size;
  int margin = (side - module * size) / 2;

  for (int y = 0; y < size; y++)
    for (int x = 0; x < size; x++)
      {
        int first = x;

        while (hu_qr_code_is_dark (code, x, y))
          x++;
        if (x > first)
          gtk_snapshot_append_color (snapshot, &black,
                                     &GRAPHENE_RECT_INIT (margin + first * module,
                                                          margin + y * module, (x - first) * module,
                                                          module));
      }
}

/* Undoes any scaling by the widget's ancestors, and returns its box on the window's pixel grid. */
static graphene_rect_t
enter_pixel_grid (GtkWidget *widget, GtkSnapshot *snapshot)
{
  graphene_rect_t box;
  float scale;

  if (!gtk_widget_compute_bounds (widget, GTK_WIDGET (gtk_widget_get_root (widget)), &box))
    return *graphene_rect_zero ();

  scale = (float) gtk_widget_get_width (widget) / box.size.width;
  gtk_snapshot_scale (snapshot, scale, scale);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (roundf (box.origin.x) - box.origin.x,
                                                          roundf (box.origin.y) - box.origin.y));
  return box;
}

static void
hu_qr_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  static const GdkRGBA white = { 1, 1, 1, 1 };
  HuQrView *self = HU_QR_VIEW (widget);
  graphene_size_t size;
  GskRoundedRect card;
  int side, left, top;

  if (self->code == NULL || gtk_widget_get_width (widget) == 0)
    return;

  size = enter_pixel_grid (widget, snapshot).size;
  side = (int) MIN (size.width, size.height);
  left = ((int) size.width - side) / 2;
  top = ((int) size.height - side) / 2;

  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (left, top));
  gsk_rounded_rect_init_from_rect (&card, &GRAPHENE_RECT_INIT (0, 0, side, side),
                                   (float) side / 20);
  gtk_snapshot_push_rounded_clip (snapshot, &card);
  gtk_snapshot_append_color (snapshot, &white, &card.bounds);
  gtk_snapshot_pop (snapshot);
  snapshot_modules (self->code, snapshot, side);
}

/* A scaled ancestor can move the pixel grid without giving this widget a new size. */
static void
hu_qr_view_realize (GtkWidget *widget)
{
  GdkSurface *surface = gtk_native_get_surface (gtk_widget_get_native (widget));

  GTK_WIDGET_CLASS (hu_qr_view_parent_class)->realize (widget);
  g_signal_connect_object (surface, "notify", G_CALLBACK (gtk_widget_queue_draw), widget,
                           G_CONNECT_SWAPPED);
}

static void
hu_qr_view_measure (GtkWidget *widget,
                    GtkOrientation orientation,
                    int for_size,
                    int *minimum,
                    int *natural,
                    int *minimum_baseline,
                    int *natural_baseline)
{
  *minimum = 0;
  *natural = NATURAL_SIDE;
}

static void
hu_qr_view_finalize (GObject *object)
{
  g_clear_pointer (&HU_QR_VIEW (object)->code, hu_qr_code_free);

  G_OBJECT_CLASS (hu_qr_view_parent_class)->finalize (object);
}

static void
hu_qr_view_class_init (HuQrViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hu_qr_view_finalize;
  widget_class->measure = hu_qr_view_measure;
  widget_class->realize = hu_qr_view_realize;
  widget_class->snapshot = hu_qr_view_snapshot;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
hu_qr_view_init (HuQrView *self)
{
}

void
hu_qr_view_set_text (HuQrView *self, const char *text)
{
  /* Translators: %s is a web address. */
  g_autofree char *label = text != NULL ? g_strdup_printf (_ ("QR code for %s"), text) : NULL;

  g_clear_pointer (&self->code, hu_qr_code_free);
  if (text != NULL)
    self->code = hu_qr_code_new (text);

  hu_widget_set_accessible_name (GTK_WIDGET (self), label != NULL ? label : "");
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
