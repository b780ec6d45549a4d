#include "teacher/address-bar.h"

#include <glib/gi18n.h>

#include "teacher/template.h"
#include "widgets/join-help.h"

struct _HuAddressBar
{
  AdwBin parent_instance;

  GSettings *settings; /* (owned) */
  HuHost *host;        /* (owned) */

  GtkImage *icon;
  GtkLabel *summary;
  GtkLabel *detail;
  GtkWidget *picker;
  GMenu *choices;
};

G_DEFINE_FINAL_TYPE (HuAddressBar, hu_address_bar, ADW_TYPE_BIN)

static const char *const link_icons[] = {
  [HU_LINK_WIRELESS] = "network-wireless-symbolic",
  [HU_LINK_WIRED] = "network-wired-symbolic",
  [HU_LINK_VIRTUAL] = "network-vpn-symbolic",
};

static void
add_choice (HuAddressBar *self, const char *text, const char *interface)
{
  g_autoptr (GString) label = g_string_new (text);
  g_autoptr (GMenuItem) item = NULL;

  /* An underscore in an interface's name is not a mnemonic. */
  g_string_replace (label, "_", "__", 0);
  item = g_menu_item_new (label->str, NULL);
  g_menu_item_set_action_and_target (item, "address.network-interface", "s", interface);
  g_menu_append_item (self->choices, item);
}

static void
list_choices (HuAddressBar *self, GPtrArray *addresses)
{
  g_menu_remove_all (self->choices);
  add_choice (self, _ ("Automatic"), "");

  for (guint i = 0; i < addresses->len; i++)
    {
      const HuAddress *address = addresses->pdata[i];
      g_autofree char *link = hu_join_help_describe_link (address);
      g_autofree char *text = g_strdup_printf ("%s · %s", address->ip, link);

      add_choice (self, text, address->interface);
    }
}

static void
show_address (HuAddressBar *self, const char *icon, const char *address, const char *detail)
{
  g_autofree char *summary = g_strdup_printf (_ ("Phones join at %s"), address);

  gtk_image_set_from_icon_name (self->icon, icon);
  gtk_widget_remove_css_class (GTK_WIDGET (self->icon), "warning");
  gtk_label_set_text (self->summary, summary);
  gtk_label_set_text (self->detail, detail);
}

static void
show_no_network (HuAddressBar *self)
{
  gtk_image_set_from_icon_name (self->icon, "dialog-warning-symbolic");
  gtk_widget_add_css_class (GTK_WIDGET (self->icon), "warning");
  gtk_label_set_text (self->summary, _ ("Phones cannot reach this computer"));
  gtk_label_set_text (self->detail, _ ("Connect it to the students’ Wi-Fi, or turn on a hotspot. "
                                       "No internet is needed."));
}

/* Until a room is open, this is the port that one will try first. */
static guint16
get_port (HuAddressBar *self)
{
  guint16 port = hu_host_get_port (self->host);

  if (port == 0)
    g_settings_get (self->settings, "port", "q", &port);
  return port;
}

static void
update (HuAddressBar *self)
{
  HuNetwork *network = hu_host_get_network (self->host);
  GPtrArray *addresses = hu_network_get_addresses (network);
  const HuAddress *chosen = hu_network_get_chosen (network);
  g_autofree char *origin = hu_host_dup_origin (self->host);
  g_autofree char *public_url = g_settings_get_string (self->settings, "public-url");
  gboolean is_public = origin != NULL ? hu_host_has_fixed_origin (self->host) : *public_url != '\0';
  gboolean has_choice =
    addresses->len > 1 || (addresses->len == 1 && hu_addresses_choose (addresses, NULL) == NULL);

  list_choices (self, addresses);
  gtk_widget_set_visible (self->picker, has_choice && !is_public);

  if (is_public)
    {
      show_address (self, "network-workgroup-symbolic", origin != NULL ? origin : public_url,
                    _ ("Public address"));
    }
  else if (chosen != NULL)
    {
      g_autofree char *link = hu_join_help_describe_link (chosen);
      g_autofree char *address = g_strdup_printf ("%s:%u", chosen->ip, get_port (self));

      show_address (self, link_icons[chosen->link], address, link);
    }
  else
    {
      show_no_network (self);
    }
}

static void
hu_address_bar_finalize (GObject *object)
{
  HuAddressBar *self = HU_ADDRESS_BAR (object);

  g_object_unref (self->host);
  g_object_unref (self->settings);

  G_OBJECT_CLASS (hu_address_bar_parent_class)->finalize (object);
}

static void
hu_address_bar_class_init (HuAddressBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hu_address_bar_finalize;

  hu_teacher_set_template (widget_class, "address-bar");
  gtk_widget_class_bind_template_child (widget_class, HuAddressBar, icon);
  gtk_widget_class_bind_template_child (widget_class, HuAddressBar, summary);
  gtk_widget_class_bind_template_child (widget_class, HuAddressBar, detail);
  gtk_widget_class_bind_template_child (widget_class, HuAddressBar, picker);
  gtk_widget_class_bind_template_child (widget_class, HuAddressBar, choices);
}

static void
hu_address_bar_init (HuAddressBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
hu_address_bar_new (HuClassroom *classroom)
{
  HuAddressBar *self = g_object_new (HU_TYPE_ADDRESS_BAR, NULL);
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GAction) choose = NULL;

  self->settings = g_object_ref (hu_classroom_get_settings (classroom));
  self->host = g_object_ref (hu_classroom_get_host (classroom));

  choose = g_settings_create_action (self->settings, "network-interface");
  g_action_map_add_action (G_ACTION_MAP (actions), choose);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "address", G_ACTION_GROUP (actions));

  g_signal_connect_object (self->host, "address-changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (hu_host_get_network (self->host), "changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->settings, "changed::public-url", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
