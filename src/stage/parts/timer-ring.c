#include "stage/parts/timer-ring.h"

#include <glib/gi18n.h>

#include "widgets/fit-label.h"
#include "widgets/style.h"
#include "widgets/widget.h"

#define THICKNESS 13.0
#define TRACK_ALPHA 0.18
#define MAX_PLAIN_SECONDS 99

struct _HuTimerRing
{
  AdwBin parent_instance;

  HuFitLabel *label;
  guint seconds;
  double share;
};

G_DEFINE_FINAL_TYPE (HuTimerRing, hu_timer_ring, ADW_TYPE_BIN)

static void
hu_timer_ring_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  HuTimerRing *self = HU_TIMER_RING (widget);
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  double radius = (MIN (width, height) - THICKNESS) / 2 - 1;
  GdkRGBA color = hu_style_get_color (widget);
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));

  cairo_translate (cr, width / 2.0, height / 2.0);
  cairo_rotate (cr, -G_PI_2);
  cairo_set_line_width (cr, THICKNESS);

  cairo_set_source_rgba (cr, color.red, color.green, color.blue, TRACK_ALPHA);
  cairo_arc (cr, 0, 0, radius, 0, 2 * G_PI);
  cairo_stroke (cr);

  if (self->share > 0)
    {
      gdk_cairo_set_source_rgba (cr, &color);
      cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
      cairo_arc (cr, 0, 0, radius, 0, 2 * G_PI * self->share);
      cairo_stroke (cr);
    }
  cairo_destroy (cr);

  GTK_WIDGET_CLASS (hu_timer_ring_parent_class)->snapshot (widget, snapshot);
}

static void
hu_timer_ring_class_init (HuTimerRingClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = hu_timer_ring_snapshot;

  gtk_widget_class_set_css_name (widget_class, "ring");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_TIMER);
}

static void
hu_timer_ring_init (HuTimerRing *self)
{
  /* A fixed box for the digits keeps each new second from moving the question. */
  GtkWidget *box = gtk_overlay_new ();

  self->seconds = G_MAXUINT;
  self->label = g_object_new (HU_TYPE_FIT_LABEL, NULL);
  gtk_overlay_add_overlay (GTK_OVERLAY (box), GTK_WIDGET (self->label));
  adw_bin_set_child (ADW_BIN (self), box);
}

static void
show_seconds (HuTimerRing *self, guint seconds)
{
  g_autofree char *name =
    g_strdup_printf (ngettext ("%u second left", "%u seconds left", seconds), seconds);

  self->seconds = seconds;
  hu_widget_set_accessible_name (GTK_WIDGET (self), name);
  if (seconds > MAX_PLAIN_SECONDS)
    hu_fit_label_take_text (self->label, g_strdup_printf ("%u:%02u", seconds / 60, seconds % 60));
  else
    hu_fit_label_take_text (self->label, g_strdup_printf ("%u", seconds));
}

void
hu_timer_ring_set_time (HuTimerRing *self, guint seconds, double share)
{
  if (seconds != self->seconds)
    show_seconds (self, seconds);

  if (share != self->share)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->share = share;
}

void
hu_timer_ring_set_untimed (HuTimerRing *self)
{
  self->share = 1;
  hu_fit_label_set_text (self->label, "∞");
  hu_widget_set_accessible_name (GTK_WIDGET (self), _ ("No time limit"));
}
