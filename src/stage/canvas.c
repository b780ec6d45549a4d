#include "stage/canvas.h"

#include "config.h"
#include "stage/upload-pool.h"
#include "widgets/style.h"
#include "widgets/widget.h"

#define DESIGN_WIDTH 1280
#define DESIGN_HEIGHT 720

struct _HuCanvas
{
  AdwBin parent_instance;

  cairo_surface_t *pool_holder; /* (owned) (nullable) */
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
hu_canvas_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (hu_canvas_parent_class)->map (widget);

  HU_CANVAS (widget)->pool_holder = hu_upload_pool_hold (gtk_widget_get_native (widget));
}

static void
hu_canvas_unmap (GtkWidget *widget)
{
  g_clear_pointer (&HU_CANVAS (widget)->pool_holder, cairo_surface_destroy);

  GTK_WIDGET_CLASS (hu_canvas_parent_class)->unmap (widget);
}

/* GTK 4.8 cannot tell what has changed inside a scaled node and repaints all of it, which here is
 * the whole screen for each step of the timer. With the scaling moved down to the leaves, it
 * repaints only those that differ. */
static void
append_flattened (GtkSnapshot *snapshot, GskRenderNode *node)
{
  GskRenderNodeType type = gsk_render_node_get_node_type (node);
  graphene_rect_t bounds;

  if (type == GSK_CONTAINER_NODE)
    {
      for (guint i = 0; i < gsk_container_node_get_n_children (node); i++)
        append_flattened (snapshot, gsk_container_node_get_child (node, i));
    }
  else if (type == GSK_TRANSFORM_NODE)
    {
      gtk_snapshot_save (snapshot);
      gtk_snapshot_transform (snapshot, gsk_transform_node_get_transform (node));
      append_flattened (snapshot, gsk_transform_node_get_child (node));
      gtk_snapshot_restore (snapshot);
    }
  else if (type == GSK_COLOR_NODE)
    {
      /* Drawn anew it needs no transform, so an unchanged background compares as equal. */
      gsk_render_node_get_bounds (node, &bounds);
      gtk_snapshot_append_color (snapshot, gsk_color_node_get_color (node), &bounds);
    }
  else
    {
      gtk_snapshot_save (snapshot);
      gtk_snapshot_append_node (snapshot, node);
      gtk_snapshot_restore (snapshot);
    }
}

static void
hu_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GtkSnapshot *scaled = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;

  GTK_WIDGET_CLASS (hu_canvas_parent_class)->snapshot (widget, scaled);
  node = gtk_snapshot_free_to_node (scaled);
  if (node != NULL)
    append_flattened (snapshot, node);
}

static void
hu_canvas_class_init (HuCanvasClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->map = hu_canvas_map;
  widget_class->unmap = hu_canvas_unmap;
  widget_class->size_allocate = hu_canvas_size_allocate;
  widget_class->snapshot = hu_canvas_snapshot;

  gtk_widget_class_set_css_name (widget_class, "stage");
  hu_style_load (HU_RESOURCE_PATH "/stage/stage.css");
}

static void
hu_canvas_init (HuCanvas *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
}
