#include <glib/gi18n.h>

#include "stage/parts/join-details.h"
#include "stage/scenes/scenes.h"
#include "stage/template.h"
#include "widgets/fit-label.h"
#include "widgets/join-help.h"
#include "widgets/style.h"
#include "widgets/widget.h"

/* The best come first, and the rest are container bridges. */
#define MAX_ADDRESSES 6
#define N_COLUMNS 2

G_DECLARE_FINAL_TYPE (HuCantJoinScene, hu_cant_join_scene, HU, CANT_JOIN_SCENE, HuScene)

struct _HuCantJoinScene
{
  HuScene parent_instance;

  HuJoinDetails *details;
  HuFitLabel *status;
  GtkWidget *advice;
  GtkWidget *picker;
  GtkGrid *addresses;

  HuHost *host; /* (owned) */
};

G_DEFINE_FINAL_TYPE (HuCantJoinScene, hu_cant_join_scene, HU_TYPE_SCENE)

static void
show_status (HuCantJoinScene *self)
{
  gboolean contacted = hu_host_was_contacted (self->host);

  hu_fit_label_set_text (self->status,
                         contacted
                           ? _ ("✓ Another device has reached this computer, so the network works.")
                           : _ ("No other device has reached this computer yet."));
  hu_style_set_class (GTK_WIDGET (self->status), "good", contacted);
}

static void
add_line (GtkWidget *parent, const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (HU_TYPE_FIT_LABEL, "text", text, "xalign", 0.0, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_widget_set_parent (label, parent);
}

static void
show_advice (HuCantJoinScene *self)
{
  g_autoptr (GArray) list = hu_join_help_list_advice (hu_host_get_port (self->host));

  for (guint i = 0; i < list->len; i++)
    {
      add_line (self->advice, g_array_index (list, HuAdvice, i).heading, "advice-heading");
      add_line (self->advice, g_array_index (list, HuAdvice, i).body, "advice");
    }
}

static void
on_address_clicked (GtkWidget *button, HuCantJoinScene *self)
{
  /* The choice replaces the buttons, this one's name among them. */
  g_autofree char *interface = g_strdup (gtk_widget_get_name (button));

  gtk_widget_grab_focus (GTK_WIDGET (self));
  hu_network_prefer (hu_host_get_network (self->host), interface);
}

static GtkWidget *
new_address_button (HuCantJoinScene *self, const HuAddress *address, gboolean chosen)
{
  g_autofree char *link = hu_join_help_describe_link (address);
  g_autofree char *text = g_strdup_printf ("%s%s · %s", chosen ? "✓ " : "", address->ip, link);
  GtkWidget *button = gtk_button_new ();

  gtk_button_set_child (GTK_BUTTON (button), g_object_new (HU_TYPE_FIT_LABEL, "text", text, NULL));
  gtk_widget_set_name (button, address->interface);
  hu_widget_set_accessible_name (button, text);
  hu_style_set_class (button, "chosen", chosen);
  g_signal_connect (button, "clicked", G_CALLBACK (on_address_clicked), self);
  return button;
}

static void
show_addresses (HuCantJoinScene *self)
{
  HuNetwork *network = hu_host_get_network (self->host);
  GPtrArray *addresses = hu_network_get_addresses (network);
  const HuAddress *chosen = hu_network_get_chosen (network);
  guint n_others = addresses->len - (chosen != NULL);

  hu_widget_remove_children (GTK_WIDGET (self->addresses));
  for (int i = 0; i < (int) MIN (addresses->len, MAX_ADDRESSES); i++)
    {
      const HuAddress *address = addresses->pdata[i];
      gboolean is_chosen = chosen != NULL && g_str_equal (address->ip, chosen->ip);

      gtk_grid_attach (self->addresses, new_address_button (self, address, is_chosen),
                       i % N_COLUMNS, i / N_COLUMNS, 1, 1);
    }

  gtk_widget_set_visible (self->picker, n_others > 0 && !hu_host_has_fixed_origin (self->host));
}

static void
hu_cant_join_scene_finalize (GObject *object)
{
  HuCantJoinScene *self = HU_CANT_JOIN_SCENE (object);

  g_clear_object (&self->host);

  G_OBJECT_CLASS (hu_cant_join_scene_parent_class)->finalize (object);
}

static void
hu_cant_join_scene_class_init (HuCantJoinSceneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hu_cant_join_scene_finalize;

  g_type_ensure (HU_TYPE_JOIN_DETAILS);
  hu_template_set (widget_class, "cant-join");
  gtk_widget_class_bind_template_child (widget_class, HuCantJoinScene, details);
  gtk_widget_class_bind_template_child (widget_class, HuCantJoinScene, status);
  gtk_widget_class_bind_template_child (widget_class, HuCantJoinScene, advice);
  gtk_widget_class_bind_template_child (widget_class, HuCantJoinScene, picker);
  gtk_widget_class_bind_template_child (widget_class, HuCantJoinScene, addresses);
}

static void
hu_cant_join_scene_init (HuCantJoinScene *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

HuScene *
hu_cant_join_scene_new (HuHost *host, HuRoom *room)
{
  HuCantJoinScene *self = g_object_new (hu_cant_join_scene_get_type (), NULL);

  self->host = g_object_ref (host);
  hu_join_details_follow (self->details, host, room);
  g_signal_connect_object (host, "contacted", G_CALLBACK (show_status), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (hu_host_get_network (host), "changed", G_CALLBACK (show_addresses), self,
                           G_CONNECT_SWAPPED);
  show_status (self);
  show_advice (self);
  show_addresses (self);
  return HU_SCENE (self);
}
