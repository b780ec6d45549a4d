#include "stage/parts/option-board.h"

#include <glib/gi18n.h>

#include "widgets/style.h"
#include "widgets/widget.h"

#define ROOMY_GAP 14
#define TIGHT_GAP 8
#define MAX_ROOMY_ROWS 4
#define MAX_LIST_ROWS 6
#define COMFORTABLE_ROW_HEIGHT 80
#define COMFORTABLE_HEIGHT 250
#define ILLUSTRATED_HEIGHT 560
#define MAX_TALL_ROWS 2

struct _HuOptionBoard
{
  GtkWidget parent_instance;

  HuOptionTile *tiles[HU_MAX_ITEMS];
  int n_tiles;
  int n_columns;
  gboolean is_list;
  int comfortable_height;
};

G_DEFINE_FINAL_TYPE (HuOptionBoard, hu_option_board, GTK_TYPE_WIDGET)

static int
count_rows (HuOptionBoard *self)
{
  return (self->n_tiles + self->n_columns - 1) / self->n_columns;
}

static int
get_gap (HuOptionBoard *self)
{
  return count_rows (self) > MAX_ROOMY_ROWS ? TIGHT_GAP : ROOMY_GAP;
}

static int
divide (HuOptionBoard *self, int length, int n_cells)
{
  return (length - get_gap (self) * (n_cells - 1)) / n_cells;
}

static GtkSizeRequestMode
hu_option_board_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
hu_option_board_measure (GtkWidget *widget,
                         GtkOrientation orientation,
                         int for_size,
                         int *minimum,
                         int *natural,
                         int *minimum_baseline,
                         int *natural_baseline)
{
  HuOptionBoard *self = HU_OPTION_BOARD (widget);
  gboolean vertical = orientation == GTK_ORIENTATION_VERTICAL;
  int n_cells = vertical ? count_rows (self) : self->n_columns;
  int cell_width = vertical && for_size >= 0 ? divide (self, for_size, self->n_columns) : -1;
  int cell_minimum = 0;
  int cell_natural = MAX (COMFORTABLE_ROW_HEIGHT, self->comfortable_height / MAX (n_cells, 2));

  for (int i = 0; i < self->n_tiles; i++)
    {
      int least, most;

      gtk_widget_measure (GTK_WIDGET (self->tiles[i]), orientation, cell_width, &least, &most, NULL,
                          NULL);
      cell_minimum = MAX (cell_minimum, least);
      cell_natural = MAX (cell_natural, most);
    }

  *minimum = n_cells * (cell_minimum + get_gap (self)) - get_gap (self);
  *natural = n_cells * (cell_natural + get_gap (self)) - get_gap (self);
}

static void
hu_option_board_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  HuOptionBoard *self = HU_OPTION_BOARD (widget);
  int cell_width = divide (self, width, self->n_columns);
  int cell_height = divide (self, height, count_rows (self));
  int text_size = G_MAXINT;

  for (int i = 0; i < self->n_tiles; i++)
    {
      int column = self->is_list ? i / count_rows (self) : i % self->n_columns;
      int row = self->is_list ? i % count_rows (self) : i / self->n_columns;
      int x = column * (cell_width + get_gap (self));
      int y = row * (cell_height + get_gap (self));
      int fitting_size;

      hu_widget_place (GTK_WIDGET (self->tiles[i]),
                       &GRAPHENE_RECT_INIT (x, y, cell_width, cell_height), 1);
      fitting_size = hu_option_tile_get_fitting_size (self->tiles[i]);
      text_size = MIN (text_size, fitting_size);
    }

  for (int i = 0; i < self->n_tiles; i++)
    hu_option_tile_limit_size (self->tiles[i], text_size);
}

static void
hu_option_board_dispose (GObject *object)
{
  hu_widget_remove_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (hu_option_board_parent_class)->dispose (object);
}

static void
hu_option_board_class_init (HuOptionBoardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hu_option_board_dispose;
  widget_class->get_request_mode = hu_option_board_get_request_mode;
  widget_class->measure = hu_option_board_measure;
  widget_class->size_allocate = hu_option_board_size_allocate;

  gtk_widget_class_set_css_name (widget_class, "options");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LIST);
}

static void
hu_option_board_init (HuOptionBoard *self)
{
  hu_widget_set_accessible_name (GTK_WIDGET (self), _ ("Options"));
}

static HuOptionBoard *
new_board (int n_columns, const char *css_class)
{
  HuOptionBoard *self = g_object_new (HU_TYPE_OPTION_BOARD, NULL);

  self->n_columns = n_columns;
  self->comfortable_height = COMFORTABLE_HEIGHT;
  gtk_widget_add_css_class (GTK_WIDGET (self), css_class);
  return self;
}

HuOptionBoard *
hu_option_board_new_list (const char *css_class)
{
  HuOptionBoard *self = new_board (1, css_class);

  self->is_list = TRUE;
  return self;
}

void
hu_option_board_add (HuOptionBoard *self, HuOptionTile *tile)
{
  g_assert (self->n_tiles < HU_MAX_ITEMS);

  self->tiles[self->n_tiles++] = tile;
  if (self->is_list && self->n_tiles > MAX_LIST_ROWS)
    self->n_columns = 2;
  hu_style_set_class (GTK_WIDGET (self), "dense",
                      count_rows (self) > MAX_ROOMY_ROWS || (self->is_list && self->n_columns > 1));
  gtk_widget_set_parent (GTK_WIDGET (tile), GTK_WIDGET (self));
}

static void
add_pictures (HuOptionBoard *self, const HuQuestion *question, const HuOrder *order)
{
  for (int i = 0; i < self->n_tiles; i++)
    hu_option_tile_set_picture (self->tiles[i], question->option_pictures[order->option_at[i]]);
}

GtkWidget *
hu_option_board_new_tiles (const HuQuestion *question, const HuOrder *order)
{
  /* Three in two columns would leave a hole. */
  HuOptionBoard *self = new_board (question->n_options == 3 ? 1 : 2, "tiles");

  for (guint i = 0; i < question->n_options; i++)
    hu_option_board_add (self,
                         hu_option_tile_new_lettered (i, question->options[order->option_at[i]]));

  if (hu_question_has_option_pictures (question))
    {
      add_pictures (self, question, order);
      self->comfortable_height = ILLUSTRATED_HEIGHT;
      hu_style_set_class (GTK_WIDGET (self), "tall",
                          count_rows (self) <= MAX_TALL_ROWS && question->picture == NULL);
    }
  return GTK_WIDGET (self);
}

GtkWidget *
hu_option_board_new_bars (const HuOutcome *outcome)
{
  HuOptionBoard *self = new_board (1, "bars");

  for (guint i = 0; i < outcome->tally->len; i++)
    {
      const HuTallyRow *row = hu_tally_get (outcome->tally, i);
      HuOptionTile *bar = hu_option_tile_new_lettered (i, row->label);

      hu_option_tile_set_count (bar, row->count, outcome->n_answers);
      if (hu_question_is_graded (outcome->question))
        hu_option_tile_set_verdict (bar, row->correct);
      hu_option_board_add (self, bar);
    }

  if (hu_question_has_option_pictures (outcome->question))
    add_pictures (self, outcome->question, outcome->order);
  return GTK_WIDGET (self);
}

GtkWidget *
hu_option_board_new_solution (const HuOutcome *outcome)
{
  HuOptionBoard *self = hu_option_board_new_list ("bars");

  for (guint i = 0; i < outcome->tally->len; i++)
    {
      const HuTallyRow *row = hu_tally_get (outcome->tally, i);
      HuOptionTile *bar = hu_option_tile_new_numbered (i, row->label);

      if (row->partner != NULL)
        hu_option_tile_set_partner (bar, row->partner);
      hu_option_tile_set_count (bar, row->count, outcome->n_answers);
      hu_option_board_add (self, bar);
    }
  return GTK_WIDGET (self);
}

void
hu_option_board_grow_bars (GtkWidget *board, double progress)
{
  HuOptionBoard *self = HU_OPTION_BOARD (board);

  for (int i = 0; i < self->n_tiles; i++)
    hu_option_tile_grow_bar (self->tiles[i], progress);
}
