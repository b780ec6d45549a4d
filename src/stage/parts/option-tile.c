#include "stage/parts/option-tile.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "stage/parts/strike-button.h"
#include "stage/template.h"
#include "stage/wording.h"
#include "widgets/fit-label.h"
#include "widgets/picture.h"
#include "widgets/widget.h"

struct _HuOptionTile
{
  GtkWidget parent_instance;

  GtkWidget *fill;
  GtkWidget *content;
  GtkLabel *letter;
  AdwBin *frame;
  HuFitLabel *label;
  GtkWidget *pairing;
  HuFitLabel *partner;
  GtkWidget *mark;
  HuFitLabel *count;

  gboolean is_entry;
  guint n_counted;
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

  for (GtkWidget *child = self->content; child != NULL; child = gtk_widget_get_next_sibling (child))
    gtk_widget_snapshot_child (widget, child, snapshot);
}

static void
hu_option_tile_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), HU_TYPE_OPTION_TILE);
  hu_widget_remove_children (GTK_WIDGET (object));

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
  gtk_widget_class_bind_template_child (widget_class, HuOptionTile, frame);
  gtk_widget_class_bind_template_child (widget_class, HuOptionTile, label);
  gtk_widget_class_bind_template_child (widget_class, HuOptionTile, pairing);
  gtk_widget_class_bind_template_child (widget_class, HuOptionTile, partner);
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

static void
update_accessible_name (HuOptionTile *self)
{
  g_autoptr (GString) name = g_string_new (NULL);

  if (gtk_widget_get_visible (GTK_WIDGET (self->letter)))
    g_string_printf (name, "%s: ", gtk_label_get_text (self->letter));
  g_string_append (name, hu_fit_label_get_text (self->label));
  if (gtk_widget_get_visible (self->pairing))
    /* Translators: this and the next two follow an option's text, for a screen reader. */
    g_string_append_printf (name, _ (", goes with %s"), hu_fit_label_get_text (self->partner));
  if (gtk_widget_get_visible (GTK_WIDGET (self->count)))
    g_string_append_printf (name, ngettext (", %u answer", ", %u answers", self->n_counted),
                            self->n_counted);
  if (gtk_widget_has_css_class (GTK_WIDGET (self), "correct"))
    g_string_append (name, _ (", correct"));
  hu_widget_set_accessible_name (GTK_WIDGET (self), name->str);
}

HuOptionTile *
hu_option_tile_new (const char *text)
{
  HuOptionTile *self = g_object_new (HU_TYPE_OPTION_TILE, NULL);

  hu_fit_label_set_text (self->label, text);
  update_accessible_name (self);
  return self;
}

HuOptionTile *
hu_option_tile_new_entry (const char *text)
{
  HuOptionTile *self = hu_option_tile_new (text);

  self->is_entry = TRUE;
  gtk_widget_set_parent (hu_strike_button_new (text), GTK_WIDGET (self));
  return self;
}

static HuOptionTile *
new_with_badge (const char *badge, const char *text, const char *css_class)
{
  HuOptionTile *self = g_object_new (HU_TYPE_OPTION_TILE, NULL);

  gtk_label_set_text (self->letter, badge);
  gtk_widget_set_visible (GTK_WIDGET (self->letter), TRUE);
  hu_fit_label_set_quiz_text (self->label, text);
  gtk_widget_add_css_class (GTK_WIDGET (self), css_class);
  update_accessible_name (self);
  return self;
}

HuOptionTile *
hu_option_tile_new_lettered (guint position, const char *text)
{
  const char letter[] = { (char) ('A' + position), '\0' };

  return new_with_badge (letter, text, letter);
}

HuOptionTile *
hu_option_tile_new_numbered (guint position, const char *text)
{
  g_autofree char *number = hu_word_number (position + 1);

  return new_with_badge (number, text, "numbered");
}

void
hu_option_tile_set_picture (HuOptionTile *self, const HuAttachment *picture)
{
  HuPicture *child = g_object_new (HU_TYPE_PICTURE, NULL);

  if (picture != NULL)
    hu_picture_load (child, picture->small, picture->alt);
  adw_bin_set_child (self->frame, GTK_WIDGET (child));
  gtk_widget_set_visible (GTK_WIDGET (self->frame), TRUE);
}

void
hu_option_tile_set_partner (HuOptionTile *self, const char *text)
{
  hu_fit_label_set_quiz_text (self->partner, text);
  gtk_widget_set_visible (self->pairing, TRUE);
  update_accessible_name (self);
}

void
hu_option_tile_set_count (HuOptionTile *self, guint count, guint n_answers)
{
  self->n_counted = count;
  self->share = self->filled = (double) count / MAX (n_answers, 1);
  hu_fit_label_take_text (self->count, hu_word_number (count));
  gtk_widget_set_visible (GTK_WIDGET (self->count), TRUE);
  update_accessible_name (self);
}

void
hu_option_tile_set_verdict (HuOptionTile *self, gboolean correct)
{
  gtk_widget_set_visible (self->mark, correct);
  gtk_widget_add_css_class (GTK_WIDGET (self), correct ? "correct" : "wrong");
  update_accessible_name (self);
}

void
hu_option_tile_grow_bar (HuOptionTile *self, double progress)
{
  self->filled = self->share * progress;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

int
hu_option_tile_get_fitting_size (HuOptionTile *self)
{
  int size = hu_fit_label_get_fitting_size (self->label);

  if (self->is_entry)
    return G_MAXINT;
  if (!gtk_widget_get_visible (self->pairing))
    return size;
  return MIN (size, hu_fit_label_get_fitting_size (self->partner));
}

void
hu_option_tile_limit_size (HuOptionTile *self, int size)
{
  hu_fit_label_limit_size (self->label, size);
  hu_fit_label_limit_size (self->partner, size);
}
