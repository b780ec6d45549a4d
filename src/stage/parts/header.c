#include "stage/parts/header.h"

#include <glib/gi18n.h>

#include "stage/clip-player.h"
#include "stage/template.h"
#include "stage/wording.h"
#include "widgets/fit-label.h"
#include "widgets/widget.h"

struct _HuHeader
{
  GtkBox parent_instance;

  HuFitLabel *position;
  GtkWidget *clip;
  GtkWidget *locked;
  GtkWidget *names_hidden;
  GtkWidget *paused;
  GtkWidget *joining;
  HuFitLabel *address;
  HuFitLabel *pin;
};

G_DEFINE_FINAL_TYPE (HuHeader, hu_header, GTK_TYPE_BOX)

static void
show_position (HuHeader *self, const HuHostView *view)
{
  guint total = view->quiz->questions->len;
  g_autofree char *text = g_strdup_printf ("%u / %u", view->round + 1, total);
  g_autofree char *name = g_strdup_printf (_ ("Question %u of %u"), view->round + 1, total);

  gtk_widget_set_visible (GTK_WIDGET (self->position), view->question != NULL);
  if (g_str_equal (text, hu_fit_label_get_text (self->position)))
    return;

  hu_fit_label_set_text (self->position, text);
  hu_widget_set_accessible_name (GTK_WIDGET (self->position), name);
}

static void
refresh (HuHeader *self, HuDirector *director)
{
  const HuHostView *view = hu_director_get_view (director);
  gboolean has_panel = hu_director_has_panel (director);
  g_autofree char *origin = hu_host_dup_origin (hu_director_get_host (director));

  show_position (self, view);
  gtk_widget_set_visible (self->clip, hu_clip_find (view) != NULL);
  gtk_widget_set_visible (self->locked, view->locked);
  gtk_widget_set_visible (self->names_hidden, view->names_hidden && !view->options.aliases);
  gtk_widget_set_visible (self->paused, has_panel && view->paused != 0);

  gtk_widget_set_visible (self->joining, has_panel || view->phase != HU_PHASE_LOBBY);
  /* The pause's banner needs the room. */
  gtk_widget_set_visible (GTK_WIDGET (self->address), has_panel || view->paused == 0);
  hu_fit_label_set_text (self->address,
                         origin != NULL ? hu_word_origin (origin) : _ ("No network"));
}

static void
hu_header_class_init (HuHeaderClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  hu_template_set (widget_class, "header");
  gtk_widget_class_bind_template_child (widget_class, HuHeader, position);
  gtk_widget_class_bind_template_child (widget_class, HuHeader, clip);
  gtk_widget_class_bind_template_child (widget_class, HuHeader, locked);
  gtk_widget_class_bind_template_child (widget_class, HuHeader, names_hidden);
  gtk_widget_class_bind_template_child (widget_class, HuHeader, paused);
  gtk_widget_class_bind_template_child (widget_class, HuHeader, joining);
  gtk_widget_class_bind_template_child (widget_class, HuHeader, address);
  gtk_widget_class_bind_template_child (widget_class, HuHeader, pin);
  gtk_widget_class_set_css_name (widget_class, "stageheader");
}

static void
hu_header_init (HuHeader *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
hu_header_follow (HuHeader *self, HuDirector *director)
{
  g_autofree char *pin = hu_word_pin (hu_room_get_pin (hu_director_get_room (director)));

  hu_fit_label_take_text (self->pin, g_strdup_printf (_ ("PIN %s"), pin));
  g_signal_connect_object (director, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self, director);
}
