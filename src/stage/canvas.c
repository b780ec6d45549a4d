#include "stage/canvas.h"

#include "config.h"
#include "widgets/style.h"
#include "widgets/widget.h"

#define DESIGN_WIDTH 1280
#define DESIGN_HEIGHT 720

struct _HuCanvas
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (HuCanvas, hu_canvas, ADW_TYPE_BIN)

static void
hu_canvas_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *child = adw_bin_get_child (ADW_BIN (widget));
  GtkRequisition needed;
  float scale;

  if (child == NULL || width == 0 || height == 0)
    return;

  /* A wordy translation can need more than the design allows. */
  gtk_widget_get_preferred_size (child, &needed, NULL);
  scale = MIN ((float) width / (float) MAX (needed.width, DESIGN_WIDTH),
               (float) height / (float) MAX (needed.height, DESIGN_HEIGHT));
  hu_widget_place (child, &GRAPHENE_RECT_INIT (0, 0, width, height), scale);
}

static void
hu_canvas_class_init (HuCanvasClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->size_allocate = hu_canvas_size_allocate;

  gtk_widget_class_set_css_name (widget_class, "stage");
  hu_style_load (HU_RESOURCE_PATH "/stage/stage.css");
}

static void
hu_canvas_init (HuCanvas *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
}
