#include "stage/parts/player-row.h"

#include <glib/gi18n.h>

#include "stage/template.h"
#include "widgets/fit-label.h"
#include "widgets/style.h"
#include "widgets/widget.h"

struct _HuPlayerRow
{
  GtkBox parent_instance;

  HuFitLabel *name;
  GtkWidget *offline;
  GtkWidget *rename;
  GtkWidget *remove;

  guint seat;
};

G_DEFINE_FINAL_TYPE (HuPlayerRow, hu_player_row, GTK_TYPE_BOX)

static void
hu_player_row_class_init (HuPlayerRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  hu_template_set (widget_class, "player-row");
  gtk_widget_class_bind_template_child (widget_class, HuPlayerRow, name);
  gtk_widget_class_bind_template_child (widget_class, HuPlayerRow, offline);
  gtk_widget_class_bind_template_child (widget_class, HuPlayerRow, rename);
  gtk_widget_class_bind_template_child (widget_class, HuPlayerRow, remove);
  gtk_widget_class_set_css_name (widget_class, "player");
}

static void
hu_player_row_init (HuPlayerRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
hu_player_row_set_seat (HuPlayerRow *self, guint seat)
{
  self->seat = seat;
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->rename), "u", seat);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->remove), "u", seat);
}

static void
show_name (HuPlayerRow *self, const char *name)
{
  g_autofree char *rename = g_strdup_printf (_ ("Rename %s"), name);
  g_autofree char *remove = g_strdup_printf (_ ("Remove %s"), name);

  hu_fit_label_set_text (self->name, name);
  hu_widget_set_accessible_name (self->rename, rename);
  hu_widget_set_accessible_name (self->remove, remove);
}

void
hu_player_row_refresh (HuPlayerRow *self, HuRoom *room)
{
  HuPlayer player;
  gboolean seated = hu_room_get_player (room, self->seat, &player);
  const char *name = seated ? player.name : _ ("No longer here");

  if (!g_str_equal (name, hu_fit_label_get_text (self->name)))
    show_name (self, name);

  gtk_widget_set_visible (self->offline, seated && !player.online);
  gtk_widget_set_visible (self->rename, seated);
  gtk_widget_set_visible (self->remove, seated);
  hu_style_set_class (GTK_WIDGET (self), "gone", !seated);
}
