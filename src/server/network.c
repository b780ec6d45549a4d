/* Listens to the kernel, since GNetworkMonitor tells of reachability and not of addresses. */

#include "server/network.h"

#include <glib-unix.h>
#include <linux/rtnetlink.h>
#include <sys/socket.h>

struct _HuNetwork
{
  GObject parent_instance;

  GPtrArray *addresses; /* (owned) (element-type HuAddress) */
  char *preferred;      /* (owned) (nullable) */
  int netlink;          /* (owned) */
  guint watch_id;
};

G_DEFINE_FINAL_TYPE (HuNetwork, hu_network, G_TYPE_OBJECT)

static gboolean
are_same (GPtrArray *before, GPtrArray *after)
{
  gboolean same = before->len == after->len;

  for (guint i = 0; same && i < before->len; i++)
    {
      const HuAddress *first = before->pdata[i];
      const HuAddress *second = after->pdata[i];

      same =
        g_str_equal (first->interface, second->interface) && g_str_equal (first->ip, second->ip);
    }
  return same;
}

static gboolean
on_kernel_notice (int fd, GIOCondition condition, gpointer data)
{
  HuNetwork *self = data;
  g_autoptr (GPtrArray) addresses = NULL;
  char discarded;

  while (recv (fd, &discarded, sizeof discarded, 0) > 0)
    continue;

  addresses = hu_addresses_list ();
  if (!are_same (self->addresses, addresses))
    {
      g_ptr_array_unref (self->addresses);
      self->addresses = g_steal_pointer (&addresses);
      g_signal_emit_by_name (self, "changed");
    }
  return G_SOURCE_CONTINUE;
}

HuNetwork *
hu_network_new (void)
{
  return g_object_new (HU_TYPE_NETWORK, NULL);
}

GPtrArray *
hu_network_get_addresses (HuNetwork *self)
{
  return self->addresses;
}

const HuAddress *
hu_network_get_chosen (HuNetwork *self)
{
  return hu_addresses_choose (self->addresses, self->preferred);
}

void
hu_network_prefer (HuNetwork *self, const char *interface)
{
  g_autofree char *previous = self->preferred;

  self->preferred = g_strdup (interface);
  if (g_strcmp0 (previous, self->preferred) != 0)
    g_signal_emit_by_name (self, "changed");
}

static void
hu_network_finalize (GObject *object)
{
  HuNetwork *self = HU_NETWORK (object);

  g_clear_handle_id (&self->watch_id, g_source_remove);
  if (self->netlink >= 0)
    close (self->netlink);
  g_ptr_array_unref (self->addresses);
  g_free (self->preferred);

  G_OBJECT_CLASS (hu_network_parent_class)->finalize (object);
}

static void
hu_network_class_init (HuNetworkClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hu_network_finalize;

  g_signal_new ("changed", HU_TYPE_NETWORK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
hu_network_init (HuNetwork *self)
{
  struct sockaddr_nl groups = {
    .nl_family = AF_NETLINK,
    .nl_groups = RTMGRP_LINK | RTMGRP_IPV4_IFADDR | RTMGRP_IPV4_ROUTE,
  };

  self->netlink = socket (AF_NETLINK, SOCK_RAW | SOCK_CLOEXEC | SOCK_NONBLOCK, NETLINK_ROUTE);
  if (self->netlink >= 0 && bind (self->netlink, (struct sockaddr *) &groups, sizeof groups) == 0)
    self->watch_id = g_unix_fd_add (self->netlink, G_IO_IN, on_kernel_notice, self);

  self->addresses = hu_addresses_list ();
}
