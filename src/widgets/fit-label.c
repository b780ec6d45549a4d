#include "widgets/fit-label.h"

#include "widgets/style.h"
#include "widgets/text-fit.h"
#include "widgets/widget.h"

struct _HuFitLabel
{
  GtkWidget parent_instance;

  char *text; /* (owned) */
  float xalign;
  int size_limit;

  PangoLayout *layout; /* (owned) (nullable): fitted, and dropped when anything changes */
  guint layout_serial;
  int layout_width;
  int layout_height;
  int fitting_size;
};

enum
{
  PROP_TEXT = 1,
  PROP_XALIGN,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (HuFitLabel, hu_fit_label, GTK_TYPE_WIDGET)

static int
get_css_size (PangoContext *context)
{
  const PangoFontDescription *font = pango_context_get_font_description (context);

  return PANGO_PIXELS (pango_font_description_get_size (font));
}

static PangoLayout *
ensure_layout (HuFitLabel *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  PangoContext *context = gtk_widget_get_pango_context (widget);
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);

  if (self->layout != NULL && self->layout_serial == pango_context_get_serial (context) &&
      self->layout_width == width && self->layout_height == height)
    return self->layout;

  g_clear_object (&self->layout);
  self->layout = gtk_widget_create_pango_layout (widget, self->text);
  self->layout_serial = pango_context_get_serial (context);
  self->layout_width = width;
  self->layout_height = height;

  self->fitting_size = hu_text_fit (self->layout, width, height, get_css_size (context));
  if (self->fitting_size > self->size_limit)
    hu_text_fit (self->layout, width, height, self->size_limit);

  if (self->xalign == 0.5f)
    {
      pango_layout_set_alignment (self->layout, PANGO_ALIGN_CENTER);
      hu_text_balance (self->layout);
    }
  return self->layout;
}

static void
hu_fit_label_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  HuFitLabel *self = HU_FIT_LABEL (widget);
  PangoLayout *layout = ensure_layout (self);
  gboolean mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  float xalign = mirrored ? 1 - self->xalign : self->xalign;
  GdkRGBA color = hu_style_get_color (widget);
  PangoRectangle text;
  graphene_point_t origin;

  pango_layout_get_pixel_extents (layout, NULL, &text);
  origin.x = (float) (self->layout_width - text.width) * xalign - (float) text.x;
  origin.y = (float) (self->layout_height - text.height) / 2;
  gtk_snapshot_translate (snapshot, &origin);
  gtk_snapshot_append_layout (snapshot, layout, &color);
}

static GtkSizeRequestMode
hu_fit_label_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
hu_fit_label_measure (GtkWidget *widget,
                      GtkOrientation orientation,
                      int for_size,
                      int *minimum,
                      int *natural,
                      int *minimum_baseline,
                      int *natural_baseline)
{
  g_autoptr (PangoLayout) layout =
    gtk_widget_create_pango_layout (widget, HU_FIT_LABEL (widget)->text);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      pango_layout_get_pixel_size (layout, natural, NULL);
      return;
    }

  if (for_size > 0)
    hu_text_fit (layout, for_size, G_MAXINT / PANGO_SCALE,
                 get_css_size (pango_layout_get_context (layout)));
  pango_layout_get_pixel_size (layout, NULL, natural);
}

static void
hu_fit_label_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  HuFitLabel *self = HU_FIT_LABEL (object);

  if (id == PROP_TEXT)
    g_value_set_string (value, self->text);
  else
    g_value_set_float (value, self->xalign);
}

static void
hu_fit_label_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  HuFitLabel *self = HU_FIT_LABEL (object);

  if (id == PROP_TEXT)
    hu_fit_label_set_text (self, g_value_get_string (value));
  else
    self->xalign = g_value_get_float (value);
}

static void
hu_fit_label_finalize (GObject *object)
{
  HuFitLabel *self = HU_FIT_LABEL (object);

  g_free (self->text);
  g_clear_object (&self->layout);

  G_OBJECT_CLASS (hu_fit_label_parent_class)->finalize (object);
}

static void
hu_fit_label_class_init (HuFitLabelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = hu_fit_label_get_property;
  object_class->set_property = hu_fit_label_set_property;
  object_class->finalize = hu_fit_label_finalize;
  widget_class->get_request_mode = hu_fit_label_get_request_mode;
  widget_class->measure = hu_fit_label_measure;
  widget_class->snapshot = hu_fit_label_snapshot;

  properties[PROP_TEXT] =
    g_param_spec_string ("text", NULL, NULL, "", flags | G_PARAM_EXPLICIT_NOTIFY);
  properties[PROP_XALIGN] =
    g_param_spec_float ("xalign", NULL, NULL, 0, 1, 0.5f, flags | G_PARAM_CONSTRUCT_ONLY);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_css_name (widget_class, "fitlabel");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LABEL);
}

static void
hu_fit_label_init (HuFitLabel *self)
{
  self->text = g_strdup ("");
  self->size_limit = G_MAXINT;
  hu_widget_set_accessible_name (GTK_WIDGET (self), self->text);
}

void
hu_fit_label_set_text (HuFitLabel *self, const char *text)
{
  hu_fit_label_take_text (self, g_strdup (text != NULL ? text : ""));
}

void
hu_fit_label_take_text (HuFitLabel *self, char *text)
{
  g_autofree char *previous = self->text;

  self->text = text;
  if (g_str_equal (previous, text))
    return;

  g_clear_object (&self->layout);
  hu_widget_set_accessible_name (GTK_WIDGET (self), text);
  gtk_widget_queue_resize (GTK_WIDGET (self));
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_TEXT]);
}

const char *
hu_fit_label_get_text (HuFitLabel *self)
{
  return self->text;
}

int
hu_fit_label_get_fitting_size (HuFitLabel *self)
{
  ensure_layout (self);
  return self->fitting_size;
}

void
hu_fit_label_limit_size (HuFitLabel *self, int size)
{
  if (self->size_limit == size)
    return;

  self->size_limit = size;
  g_clear_object (&self->layout);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
