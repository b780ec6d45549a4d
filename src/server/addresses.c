#include "server/addresses.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

/* Columns of /proc/net/route. */
enum
{
  ROUTE_INTERFACE = 0,
  ROUTE_DESTINATION = 1,
  ROUTE_METRIC = 6,
  ROUTE_MASK = 7,
};

static HuLinkType
guess_link (const char *interface, gboolean point_to_point)
{
  /* A plain "br0" is missing on purpose: that is how a computer's real network is bridged. */
  static const char *const virtual[] = {
    "br-",   "cni",      "docker", "dummy",     "flannel", "incusbr", "lxcbr",
    "lxdbr", "mpqemubr", "podman", "tailscale", "tap",     "tun",     "vboxnet",
    "veth",  "virbr",    "vmnet",  "waydroid",  "wg",      "zt",
  };

  for (guint i = 0; i < G_N_ELEMENTS (virtual); i++)
    if (g_str_has_prefix (interface, virtual[i]))
      return HU_LINK_VIRTUAL;

  if (point_to_point)
    return HU_LINK_VIRTUAL;
  return g_str_has_prefix (interface, "wl") ? HU_LINK_WIRELESS : HU_LINK_WIRED;
}

static guint
find_default_metric (const char *interface, const char *routes)
{
  g_auto (GStrv) lines = g_strsplit (routes, "\n", -1);
  guint best = HU_NO_DEFAULT_ROUTE;

  for (guint i = 0; lines[i] != NULL; i++)
    {
      g_auto (GStrv) route = g_strsplit (lines[i], "\t", -1);

      if (g_strv_length (route) > ROUTE_MASK && g_str_equal (route[ROUTE_INTERFACE], interface) &&
          g_str_equal (route[ROUTE_DESTINATION], "00000000") &&
          g_str_equal (route[ROUTE_MASK], "00000000"))
        best = MIN (best, g_ascii_strtoull (route[ROUTE_METRIC], NULL, 10));
    }
  return best;
}

HuAddress *
hu_address_new (const char *interface, const char *ip, gboolean point_to_point, const char *routes)
{
  HuAddress *self = g_new (HuAddress, 1);

  self->interface = g_utf8_make_valid (interface, -1);
  self->ip = g_strdup (ip);
  self->link = guess_link (interface, point_to_point);
  self->route_metric = find_default_metric (interface, routes);
  return self;
}

void
hu_address_free (HuAddress *self)
{
  g_free (self->interface);
  g_free (self->ip);
  g_free (self);
}

/* A link-local address means that the network gave this computer none. */
static guint
get_tier (const HuAddress *address)
{
  return address->link == HU_LINK_VIRTUAL ? 2 : g_str_has_prefix (address->ip, "169.254.");
}

static int
compare_addresses (gconstpointer a, gconstpointer b)
{
  const HuAddress *first = *(HuAddress *const *) a;
  const HuAddress *second = *(HuAddress *const *) b;

  if (get_tier (first) != get_tier (second))
    return get_tier (first) < get_tier (second) ? -1 : 1;
  if (first->route_metric != second->route_metric)
    return first->route_metric < second->route_metric ? -1 : 1;
  return (int) first->link - (int) second->link;
}

void
hu_addresses_sort (GPtrArray *addresses)
{
  g_ptr_array_sort (addresses, compare_addresses);
}

GPtrArray *
hu_addresses_list (void)
{
  GPtrArray *addresses = g_ptr_array_new_with_free_func ((GDestroyNotify) hu_address_free);
  g_autofree char *routes = NULL;
  struct ifaddrs *all = NULL;

  /* Without routes the order is poorer, but the addresses are still right. */
  if (!g_file_get_contents ("/proc/net/route", &routes, NULL, NULL))
    routes = g_strdup ("");
  if (getifaddrs (&all) != 0)
    return addresses;

  for (const struct ifaddrs *entry = all; entry != NULL; entry = entry->ifa_next)
    {
      char ip[INET_ADDRSTRLEN];

      if (entry->ifa_addr == NULL || entry->ifa_addr->sa_family != AF_INET ||
          !(entry->ifa_flags & IFF_RUNNING) || (entry->ifa_flags & IFF_LOOPBACK))
        continue;

      inet_ntop (AF_INET, &((const struct sockaddr_in *) entry->ifa_addr)->sin_addr, ip, sizeof ip);
      g_ptr_array_add (
        addresses,
        hu_address_new (entry->ifa_name, ip, (entry->ifa_flags & IFF_POINTOPOINT) != 0, routes));
    }

  freeifaddrs (all);
  hu_addresses_sort (addresses);
  return addresses;
}

const HuAddress *
hu_addresses_choose (GPtrArray *addresses, const char *preferred)
{
  const HuAddress *best = addresses->len > 0 ? addresses->pdata[0] : NULL;

  for (guint i = 0; i < addresses->len; i++)
    if (g_strcmp0 (((const HuAddress *) addresses->pdata[i])->interface, preferred) == 0)
      return addresses->pdata[i];

  return best != NULL && best->link != HU_LINK_VIRTUAL ? best : NULL;
}
