#include "stage/parts/option-tile.h"

#include <glib/gi18n.h>

#include "stage/template.h"
#include "stage/wording.h"
#include "widgets/widget.h"

struct _HuOptionTile
{
  GtkWidget parent_instance;

  GtkWidget *fill;
  GtkWidget *content;
  GtkLabel *letter;
  HuFitLabel *label;
  GtkWidget *mark;
  HuFitLabel *count;

  double share;
  double filled;
};

G_DEFINE_FINAL_TYPE (HuOptionTile, hu_option_tile, GTK_TYPE_WIDGET)

static void
hu_option_tile_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  HuOptionTile *self = HU_OPTION_TILE (widget);
  int width = gtk_widget_get_width (widget);
  double length = width * self->filled;
  double x = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL ? width - length : 0;

  gtk_snapshot_push_clip (snapshot,
                          &GRAPHENE_RECT_INIT (x, 0, length, gtk_widget_get_height (widget)));
  gtk_widget_snapshot_child (widget, self->fill, snapshot);
  gtk_snapshot_pop (snapshot);
  gtk_widget_snapshot_child (widget, self->content, snapshot);
}

static void
hu_option_tile_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), HU_TYPE_OPTION_TILE);

  G_OBJECT_CLASS (hu_option_tile_parent_class)->dispose (object);
}

static void
hu_option_tile_class_init (HuOptionTileClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hu_option_tile_dispose;
  widget_class->snapshot = hu_option_tile_snapshot;

  hu_template_set (widget_class, "option-tile");
  gtk_widget_class_bind_template_child (widget_class, HuOptionTile, fill);
  gtk_widget_class_bind_template_child (widget_class, HuOptionTile, content);
  gtk_widget_class_bind_template_child (widget_class, HuOptionTile, letter);
  gtk_widget_class_bind_template_child (widget_class, HuOptionTile, label);
  gtk_widget_class_bind_template_child (widget_class, HuOptionTile, mark);
  gtk_widget_class_bind_template_child (widget_class, HuOptionTile, count);
  gtk_widget_class_set_css_name (widget_class, "option");
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LIST_ITEM);
}

static void
hu_option_tile_init (HuOptionTile *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->filled = 1;
}

HuOptionTile *
hu_option_tile_new (guint position, const char *text)
{
  HuOptionTile *self = g_object_new (HU_TYPE_OPTION_TILE, NULL);
  const char letter[] = { (char) ('A' + position), '\0' };
  /* Translators: an option's letter and its text. */
  g_autofree char *name = g_strdup_printf (_("%s: %s"), letter, text);

  gtk_label_set_text (self->letter, letter);
  hu_fit_label_set_text (self->label, text);
  gtk_widget_add_css_class (GTK_WIDGET (self), letter);
  hu_widget_set_accessible_name (GTK_WIDGET (self), name);
  return self;
}

HuOptionTile *
hu_option_tile_new_bar (guint position, const HuTallyRow *row, guint n_answers)
{
  HuOptionTile *self = hu_option_tile_new (position, row->label);
  g_autofree char *name = g_strdup_printf (
    /* Translators: an option's letter, its text, and how many chose it. */
    row->correct
      ? ngettext ("%s: %s, %u answer, correct", "%s: %s, %u answers, correct", row->count)
      : ngettext ("%s: %s, %u answer", "%s: %s, %u answers", row->count),
    gtk_label_get_text (self->letter), row->label, row->count);

  self->share = self->filled = (double) row->count / MAX (n_answers, 1);
  hu_fit_label_take_text (self->count, hu_word_number (row->count));
  gtk_widget_set_visible (GTK_WIDGET (self->count), TRUE);
  gtk_widget_set_visible (self->mark, row->correct);
  gtk_widget_add_css_class (GTK_WIDGET (self), row->correct ? "correct" : "wrong");
  hu_widget_set_accessible_name (GTK_WIDGET (self), name);
  return self;
}

void
hu_option_tile_grow_bar (HuOptionTile *self, double progress)
{
  self->filled = self->share * progress;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

HuFitLabel *
hu_option_tile_get_label (HuOptionTile *self)
{
  return self->label;
}
