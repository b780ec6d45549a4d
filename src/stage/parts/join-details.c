#include "stage/parts/join-details.h"

#include "stage/template.h"
#include "stage/wording.h"
#include "widgets/fit-label.h"
#include "widgets/qr-view.h"

struct _HuJoinDetails
{
  GtkBox parent_instance;

  HuQrView *code;
  GtkWidget *reachable;
  GtkWidget *no_network;
  HuFitLabel *address;
  HuFitLabel *pin;

  HuRoom *room; /* (owned) (nullable) */
};

G_DEFINE_FINAL_TYPE (HuJoinDetails, hu_join_details, GTK_TYPE_BOX)

static void
show_address (HuJoinDetails *self, HuHost *host)
{
  g_autofree char *origin = hu_host_dup_origin (host);
  g_autofree char *url = hu_host_dup_join_url (host, self->room);

  hu_qr_view_set_text (self->code, url);
  hu_fit_label_set_text (self->address, origin != NULL ? hu_word_origin (origin) : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->code), origin != NULL);
  gtk_widget_set_visible (self->reachable, origin != NULL);
  gtk_widget_set_visible (self->no_network, origin == NULL);
}

static void
hu_join_details_finalize (GObject *object)
{
  g_clear_object (&HU_JOIN_DETAILS (object)->room);

  G_OBJECT_CLASS (hu_join_details_parent_class)->finalize (object);
}

static void
hu_join_details_class_init (HuJoinDetailsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hu_join_details_finalize;

  g_type_ensure (HU_TYPE_QR_VIEW);
  hu_template_set (widget_class, "join-details");
  gtk_widget_class_bind_template_child (widget_class, HuJoinDetails, code);
  gtk_widget_class_bind_template_child (widget_class, HuJoinDetails, reachable);
  gtk_widget_class_bind_template_child (widget_class, HuJoinDetails, no_network);
  gtk_widget_class_bind_template_child (widget_class, HuJoinDetails, address);
  gtk_widget_class_bind_template_child (widget_class, HuJoinDetails, pin);
  gtk_widget_class_set_css_name (widget_class, "joindetails");
}

static void
hu_join_details_init (HuJoinDetails *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
hu_join_details_follow (HuJoinDetails *self, HuHost *host, HuRoom *room)
{
  self->room = g_object_ref (room);
  hu_fit_label_take_text (self->pin, hu_word_pin (hu_room_get_pin (room)));

  g_signal_connect_object (host, "address-changed", G_CALLBACK (show_address), self,
                           G_CONNECT_SWAPPED);
  show_address (self, host);
}
