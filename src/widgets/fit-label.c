#include "widgets/fit-label.h"

#include "widgets/code-text.h"
#include "widgets/style.h"
#include "widgets/text-fit.h"
#include "widgets/widget.h"

struct _HuFitLabel
{
  GtkWidget parent_instance;

  HuCodeText content;
  float xalign;
  int size_limit;

  /* Dropped when the text or the font changes. */
  PangoLayout *layout; /* (owned) (nullable) */
  HuTextFit *fit;      /* (owned) (nullable) */
  guint font_serial;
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

static void
drop_fit (HuFitLabel *self)
{
  g_clear_pointer (&self->fit, hu_text_fit_free);
  g_clear_object (&self->layout);
}

static HuTextFit *
ensure_fit (HuFitLabel *self)
{
  PangoContext *context = gtk_widget_get_pango_context (GTK_WIDGET (self));

  if (self->fit != NULL && self->font_serial == pango_context_get_serial (context))
    return self->fit;

  drop_fit (self);
  self->layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), self->content.text);
  pango_layout_set_attributes (self->layout, self->content.attributes);
  if (self->xalign == 0.5f && !self->content.has_block)
    pango_layout_set_alignment (self->layout, PANGO_ALIGN_CENTER);
  /* Pango swaps the sides for a line that runs against the widget, so code still goes left. */
  else if (gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL)
    pango_layout_set_alignment (self->layout, PANGO_ALIGN_RIGHT);
  self->fit = hu_text_fit_new (self->layout, get_css_size (context));
  self->font_serial = pango_context_get_serial (context);
  return self->fit;
}

static void
hu_fit_label_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  HuFitLabel *self = HU_FIT_LABEL (widget);
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  float scale = (float) hu_text_fit_wrap (ensure_fit (self), width, height, self->size_limit);
  gboolean mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  float xalign = mirrored ? 1 - self->xalign : self->xalign;
  GdkRGBA color = hu_style_get_color (widget);
  PangoRectangle text;
  graphene_point_t origin;

  pango_layout_get_pixel_extents (self->layout, NULL, &text);
  origin.x = ((float) width - (float) text.width * scale) * xalign - (float) text.x * scale;
  origin.y = ((float) height - (float) text.height * scale) / 2;
  gtk_snapshot_translate (snapshot, &origin);
  gtk_snapshot_scale (snapshot, scale, scale);
  gtk_snapshot_append_layout (snapshot, self->layout, &color);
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
  const HuTextFit *fit = ensure_fit (HU_FIT_LABEL (widget));

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *natural = hu_text_fit_get_width (fit);
  else
    *natural = hu_text_fit_get_height (fit, for_size > 0 ? for_size : G_MAXINT);
}

static void
hu_fit_label_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  HuFitLabel *self = HU_FIT_LABEL (object);

  if (id == PROP_TEXT)
    g_value_set_string (value, self->content.text);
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

  hu_code_text_clear (&self->content);
  drop_fit (self);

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
  self->content.text = g_strdup ("");
  self->size_limit = G_MAXINT;
  hu_widget_set_accessible_name (GTK_WIDGET (self), self->content.text);
}

static void
take_content (HuFitLabel *self, HuCodeText content)
{
  g_auto (HuCodeText) previous = self->content;

  self->content = content;
  if (g_str_equal (previous.text, content.text) &&
      pango_attr_list_equal (previous.attributes, content.attributes))
    return;

  drop_fit (self);
  hu_widget_set_accessible_name (GTK_WIDGET (self), content.text);
  gtk_widget_queue_resize (GTK_WIDGET (self));
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_TEXT]);
}

void
hu_fit_label_set_text (HuFitLabel *self, const char *text)
{
  hu_fit_label_take_text (self, g_strdup (text != NULL ? text : ""));
}

void
hu_fit_label_take_text (HuFitLabel *self, char *text)
{
  take_content (self, (HuCodeText){ text });
}

void
hu_fit_label_set_quiz_text (HuFitLabel *self, const char *text)
{
  take_content (self, hu_code_text_parse (text != NULL ? text : ""));
}

const char *
hu_fit_label_get_text (HuFitLabel *self)
{
  return self->content.text;
}

int
hu_fit_label_get_fitting_size (HuFitLabel *self)
{
  return hu_text_fit_get_size (ensure_fit (self), gtk_widget_get_width (GTK_WIDGET (self)),
                               gtk_widget_get_height (GTK_WIDGET (self)));
}

void
hu_fit_label_limit_size (HuFitLabel *self, int size)
{
  if (self->size_limit == size)
    return;

  self->size_limit = size;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
