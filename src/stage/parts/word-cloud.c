#include "stage/parts/word-cloud.h"

#include <glib/gi18n.h>
#include <math.h>

#include "quiz/tally.h"
#include "stage/parts/strike-button.h"
#include "widgets/widget.h"

/* How many times larger than the rarest entry the commonest may be. */
#define MAX_WEIGHT 3.5f
#define MAX_SCALE 1.6f
#define MIN_SCALE 0.05f
#define SHRINKING 0.96f
/* How much narrower the outermost rows are, which rounds the cloud off. */
#define TAPER 0.45f
#define COMFORTABLE_HEIGHT 460

typedef struct
{
  GtkWidget *button;
  float weight;
  graphene_size_t size; /* at its weight */
} Word;

struct _HuWordCloud
{
  GtkWidget parent_instance;

  GArray *words; /* (owned) (element-type Word): largest first */
};

G_DEFINE_FINAL_TYPE (HuWordCloud, hu_word_cloud, GTK_TYPE_WIDGET)

/* The words from @first to before @end. @top is measured from the top of the middle row. */
typedef struct
{
  guint first;
  guint end;
  float top;
  graphene_size_t size;
} Row;

static Word *
get_word (HuWordCloud *self, guint position)
{
  return &g_array_index (self->words, Word, position);
}

static Row
fill_row (HuWordCloud *self, guint first, float width)
{
  Row row = { first, first + 1, 0, get_word (self, first)->size };

  for (; row.end < self->words->len; row.end++)
    {
      const graphene_size_t *next = &get_word (self, row.end)->size;

      if (row.size.width + next->width > width)
        break;
      row.size.width += next->width;
      row.size.height = MAX (row.size.height, next->height);
    }
  return row;
}

/* Adds rows below and above in turn, and returns the box around them. */
static graphene_rect_t
stack_rows (HuWordCloud *self, float width, float height, GArray *rows)
{
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (0, 0, 0, 0);

  g_array_set_size (rows, 0);
  for (guint first = 0; first < self->words->len;)
    {
      float outwards = MIN (bounds.size.height / height, 1);
      Row row = fill_row (self, first, width * (1 - TAPER * outwards * outwards));

      if (rows->len % 2 == 1)
        row.top = bounds.origin.y -= row.size.height;
      else
        row.top = bounds.origin.y + bounds.size.height;
      bounds.size.width = MAX (bounds.size.width, row.size.width);
      bounds.size.height += row.size.height;
      g_array_append_val (rows, row);
      first = row.end;
    }
  return bounds;
}

/* From both ends inwards, so that the largest is in the middle. */
static void
place_row (HuWordCloud *self, const Row *row, float top, float scale)
{
  float left = ((float) gtk_widget_get_width (GTK_WIDGET (self)) - row->size.width * scale) / 2;
  float right = left + row->size.width * scale;

  for (guint i = row->end; i-- > row->first;)
    {
      const Word *word = get_word (self, i);
      graphene_rect_t box =
        GRAPHENE_RECT_INIT (left, top + (row->size.height - word->size.height) * scale / 2,
                            word->size.width * scale, word->size.height * scale);

      if (i % 2 == 0)
        left += box.size.width;
      else
        box.origin.x = right -= box.size.width;
      hu_widget_place (word->button, &box, word->weight * scale);
    }
}

static void
measure_words (HuWordCloud *self)
{
  for (guint i = 0; i < self->words->len; i++)
    {
      Word *word = get_word (self, i);
      GtkRequisition natural;

      gtk_widget_get_preferred_size (word->button, NULL, &natural);
      word->size = GRAPHENE_SIZE_INIT ((float) natural.width * word->weight,
                                       (float) natural.height * word->weight);
    }
}

static void
hu_word_cloud_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  HuWordCloud *self = HU_WORD_CLOUD (widget);
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (Row));
  float scale = MAX_SCALE / SHRINKING;
  graphene_rect_t bounds;
  float middle;

  measure_words (self);
  do
    {
      scale *= SHRINKING;
      bounds = stack_rows (self, (float) width / scale, (float) MAX (height, 1) / scale, rows);
    }
  while (scale > MIN_SCALE && (bounds.size.width * scale > (float) width ||
                               bounds.size.height * scale > (float) height));

  middle = ((float) height - bounds.size.height * scale) / 2 - bounds.origin.y * scale;
  for (guint i = 0; i < rows->len; i++)
    {
      const Row *row = &g_array_index (rows, Row, i);

      place_row (self, row, middle + row->top * scale, scale);
    }
}

static void
hu_word_cloud_measure (GtkWidget *widget,
                       GtkOrientation orientation,
                       int for_size,
                       int *minimum,
                       int *natural,
                       int *minimum_baseline,
                       int *natural_baseline)
{
  *natural = orientation == GTK_ORIENTATION_VERTICAL ? COMFORTABLE_HEIGHT : 0;
}

static void
hu_word_cloud_dispose (GObject *object)
{
  g_clear_pointer (&HU_WORD_CLOUD (object)->words, g_array_unref);
  hu_widget_remove_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (hu_word_cloud_parent_class)->dispose (object);
}

static void
hu_word_cloud_class_init (HuWordCloudClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hu_word_cloud_dispose;
  widget_class->measure = hu_word_cloud_measure;
  widget_class->size_allocate = hu_word_cloud_size_allocate;

  gtk_widget_class_set_css_name (widget_class, "cloud");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
hu_word_cloud_init (HuWordCloud *self)
{
  self->words = g_array_new (FALSE, FALSE, sizeof (Word));
  hu_widget_set_accessible_name (GTK_WIDGET (self), _ ("Word cloud"));
}

static GtkWidget *
new_button (const HuTallyRow *row)
{
  static const char *const hues[] = { "gold", "blue", "green", "red", "purple" };
  GtkWidget *button = hu_strike_button_new (row->label);
  g_autofree char *count =
    g_strdup_printf (ngettext ("%'u answer", "%'u answers", row->count), row->count);

  gtk_button_set_child (GTK_BUTTON (button), gtk_label_new (row->label));
  /* By its text, so that a word keeps its colour when another is struck out. */
  gtk_widget_add_css_class (button, hues[g_str_hash (row->label) % G_N_ELEMENTS (hues)]);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  count, -1);
  return button;
}

GtkWidget *
hu_word_cloud_new (const GArray *tally)
{
  HuWordCloud *self = g_object_new (HU_TYPE_WORD_CLOUD, NULL);

  for (guint i = 0; i < tally->len; i++)
    {
      const HuTallyRow *row = hu_tally_get (tally, i);
      float rarest = (float) hu_tally_get (tally, tally->len - 1)->count;
      float spread = (float) hu_tally_get (tally, 0)->count / rarest;
      /* Area follows the count, unless the rarest would then be too small to read. */
      float power = spread > MAX_WEIGHT * MAX_WEIGHT ? logf (MAX_WEIGHT) / logf (spread) : 0.5f;
      Word word = { new_button (row), powf ((float) row->count / rarest, power) };

      gtk_widget_set_parent (word.button, GTK_WIDGET (self));
      g_array_append_val (self->words, word);
    }
  return GTK_WIDGET (self);
}
