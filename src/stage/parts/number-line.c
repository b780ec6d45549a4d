#include "stage/parts/number-line.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "quiz/tally.h"
#include "stage/parts/number-bins.h"
#include "stage/wording.h"
#include "widgets/fit-label.h"
#include "widgets/widget.h"

#define KEY_HEIGHT 76
#define SUMMARY_HEIGHT 52
#define COUNT_HEIGHT 34
#define AXIS_HEIGHT 4
#define TICK_HEIGHT 44
#define TEXT_HEIGHT (KEY_HEIGHT + SUMMARY_HEIGHT + COUNT_HEIGHT + AXIS_HEIGHT + TICK_HEIGHT)
#define LEAST_BARS_HEIGHT 60
#define COMFORTABLE_BARS_HEIGHT 230
#define THINNEST 4.0f
#define BAR_SHARE 0.76f

/* In bins: the room at each end, for the answers that are off the scale. */
#define END_WIDTH 4.5f
#define MAX_SHORT_TICK_BYTES 5

#define KEY_DIGITS 15
/* Fewer, to hide what adding steps in binary leaves behind. */
#define TICK_DIGITS 12

/* Each is NULL if it has nothing to show. */
typedef struct
{
  GtkWidget *right;
  GtkWidget *wrong;
  GtkWidget *count;
  GtkWidget *tick;
} Column;

struct _HuNumberLine
{
  GtkWidget parent_instance;

  GtkWidget *key;
  GtkWidget *summary;
  GtkWidget *band;
  GtkWidget *axis;
  Column columns[HU_N_BINS];

  HuNumberBins bins;
  double tolerance;
  guint tallest;
  int bins_a_tick;
  float progress;
};

G_DEFINE_FINAL_TYPE (HuNumberLine, hu_number_line, GTK_TYPE_WIDGET)

static gboolean
is_off_scale (int bin)
{
  return bin == 0 || bin == HU_N_BINS - 1;
}

/* Returns the top of the box. */
static float
stand (GtkWidget *child, float middle, float bottom, float width, float height)
{
  if (child == NULL)
    return bottom;

  hu_widget_place (child, &GRAPHENE_RECT_INIT (middle - width / 2, bottom - height, width, height),
                   1);
  return bottom - height;
}

static void
place_column (HuNumberLine *self, int bin, float pitch, float axis, float bars_height)
{
  const Column *column = &self->columns[bin];
  float width = (float) gtk_widget_get_width (GTK_WIDGET (self));
  float unit = bars_height * self->progress / (float) MAX (self->tallest, 1);
  int steps = bin - HU_KEY_BIN;
  float x = width / 2 + (float) steps * pitch;
  float tick_width = (float) self->bins_a_tick * pitch;
  float y = axis;

  if (is_off_scale (bin))
    {
      tick_width = 2 * pitch;
      x = bin == 0 ? pitch : width - pitch;
    }

  y = stand (column->right, x, y, pitch * BAR_SHARE,
             MAX ((float) self->bins.right[bin] * unit, THINNEST));
  y = stand (column->wrong, x, y, pitch * BAR_SHARE,
             MAX ((float) self->bins.wrong[bin] * unit, THINNEST));
  stand (column->count, x, y, pitch - 1, COUNT_HEIGHT);
  stand (column->tick, x, axis + AXIS_HEIGHT + TICK_HEIGHT, tick_width - 1, TICK_HEIGHT);
}

static void
hu_number_line_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  HuNumberLine *self = HU_NUMBER_LINE (widget);
  float middle = (float) width / 2;
  float pitch = middle / (HU_BINS_A_SIDE + END_WIDTH);
  float length = pitch * (2 * HU_BINS_A_SIDE + 1);
  float axis = (float) (height - AXIS_HEIGHT - TICK_HEIGHT);
  float bars_height = (float) (height - TEXT_HEIGHT);
  double band = self->tolerance / self->bins.step * 2 * pitch;

  stand (self->key, middle, KEY_HEIGHT, (float) width, KEY_HEIGHT);
  stand (self->summary, middle, KEY_HEIGHT + SUMMARY_HEIGHT, (float) width, SUMMARY_HEIGHT);
  stand (self->band, middle, axis, (float) CLAMP (band, THINNEST, length),
         bars_height + COUNT_HEIGHT);
  stand (self->axis, middle, axis + AXIS_HEIGHT, length, AXIS_HEIGHT);
  for (int bin = 0; bin < HU_N_BINS; bin++)
    place_column (self, bin, pitch, axis, bars_height - 2 * THINNEST);
}

static void
hu_number_line_measure (GtkWidget *widget,
                        GtkOrientation orientation,
                        int for_size,
                        int *minimum,
                        int *natural,
                        int *minimum_baseline,
                        int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    return;

  *minimum = TEXT_HEIGHT + LEAST_BARS_HEIGHT;
  *natural = TEXT_HEIGHT + COMFORTABLE_BARS_HEIGHT;
}

static void
hu_number_line_dispose (GObject *object)
{
  hu_widget_remove_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (hu_number_line_parent_class)->dispose (object);
}

static void
hu_number_line_class_init (HuNumberLineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hu_number_line_dispose;
  widget_class->measure = hu_number_line_measure;
  widget_class->size_allocate = hu_number_line_size_allocate;

  gtk_widget_class_set_css_name (widget_class, "numberline");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
hu_number_line_init (HuNumberLine *self)
{
  self->progress = 1;
  /* Numbers grow to the right in any script. */
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);
  hu_widget_set_accessible_name (GTK_WIDGET (self), _ ("Number line"));
}

static GtkWidget *
add_part (HuNumberLine *self, GType type, const char *css_class)
{
  GtkWidget *part = g_object_new (type, NULL);

  gtk_widget_add_css_class (part, css_class);
  gtk_widget_set_direction (part, GTK_TEXT_DIR_LTR);
  gtk_widget_set_parent (part, GTK_WIDGET (self));
  return part;
}

/* Takes @text. */
static GtkWidget *
add_label (HuNumberLine *self, const char *css_class, char *text)
{
  GtkWidget *label = add_part (self, HU_TYPE_FIT_LABEL, css_class);

  hu_fit_label_take_text (HU_FIT_LABEL (label), text);
  return label;
}

static char *
word_bin (HuNumberLine *self, int bin)
{
  if (is_off_scale (bin))
    /* Translators: these go under the answers that are off each end of a number line. */
    return g_strdup (bin == 0 ? _ ("Lower") : _ ("Higher"));
  return hu_word_value (hu_number_bins_get_value (&self->bins, bin), TICK_DIGITS);
}

static int
space_ticks (HuNumberLine *self)
{
  for (int bin = 1; bin < HU_N_BINS - 1; bin++)
    {
      g_autofree char *tick = word_bin (self, bin);

      if (strlen (tick) > MAX_SHORT_TICK_BYTES)
        return HU_BINS_A_SIDE / 2;
    }
  return 2;
}

static void
add_column (HuNumberLine *self, int bin)
{
  Column *column = &self->columns[bin];
  guint count = self->bins.right[bin] + self->bins.wrong[bin];
  g_autofree char *value = word_bin (self, bin);
  g_autofree char *name =
    /* Translators: a place on a number line, and how many answers are near it. */
    g_strdup_printf (ngettext ("%s: %u answer", "%s: %u answers", count), value, count);

  self->tallest = MAX (self->tallest, count);
  if (self->bins.right[bin] > 0)
    column->right = add_part (self, ADW_TYPE_BIN, "right");
  if (self->bins.wrong[bin] > 0)
    column->wrong = add_part (self, ADW_TYPE_BIN, "wrong");
  if (count > 0)
    {
      column->count = add_label (self, "count", hu_word_number (count));
      hu_widget_set_accessible_name (column->count, name);
    }
  if (is_off_scale (bin) ? count > 0 : (bin - HU_KEY_BIN) % self->bins_a_tick == 0)
    {
      column->tick = add_label (self, "tick", g_strdup (value));
      gtk_widget_add_css_class (column->tick, bin == HU_KEY_BIN ? "strong" : "muted");
    }
}

static char *
word_key (double key, double tolerance)
{
  g_autofree char *value = hu_word_value (key, KEY_DIGITS);
  g_autofree char *margin = hu_word_value (tolerance, KEY_DIGITS);

  return tolerance > 0 ? g_strdup_printf ("✓ %s ± %s", value, margin)
                       : g_strdup_printf ("✓ %s", value);
}

static char *
word_summary (const HuNumberBins *bins)
{
  guint n_right = 0;
  guint n_answers = 0;

  for (int bin = 0; bin < HU_N_BINS; bin++)
    {
      n_right += bins->right[bin];
      n_answers += bins->right[bin] + bins->wrong[bin];
    }

  if (n_answers == 0)
    return g_strdup (_ ("Nobody answered"));
  return g_strdup_printf (ngettext ("%'u of %'u correct", "%'u of %'u correct", n_right), n_right,
                          n_answers);
}

GtkWidget *
hu_number_line_new (const GArray *tally, double key, double tolerance)
{
  HuNumberLine *self = g_object_new (HU_TYPE_NUMBER_LINE, NULL);

  self->bins = hu_number_bins_count (tally, key, tolerance);
  self->tolerance = tolerance;
  self->bins_a_tick = space_ticks (self);

  self->key = add_label (self, "key", word_key (key, tolerance));
  self->summary = add_label (self, "muted", word_summary (&self->bins));
  if (tolerance > 0)
    self->band = add_part (self, ADW_TYPE_BIN, "band");
  self->axis = add_part (self, ADW_TYPE_BIN, "axis");
  for (int bin = 0; bin < HU_N_BINS; bin++)
    add_column (self, bin);
  return GTK_WIDGET (self);
}

void
hu_number_line_grow_bars (GtkWidget *line, double progress)
{
  HU_NUMBER_LINE (line)->progress = (float) progress;
  gtk_widget_queue_allocate (line);
}
