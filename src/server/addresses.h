#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  HU_LINK_WIRELESS,
  HU_LINK_WIRED,
  HU_LINK_VIRTUAL, /* a VPN or a container bridge, which phones can seldom reach */
} HuLinkType;

#define HU_NO_DEFAULT_ROUTE G_MAXUINT

typedef struct
{
  char *interface; /* (owned) */
  char *ip;        /* (owned): IPv4 */
  HuLinkType link;
  guint route_metric; /* of the interface's default route, or HU_NO_DEFAULT_ROUTE */
} HuAddress;

/* @routes is the text of /proc/net/route. */
HuAddress *hu_address_new (const char *interface,
                           const char *ip,
                           gboolean point_to_point,
                           const char *routes);
void hu_address_free (HuAddress *self);

/* Puts the address that phones most likely reach first. */
void hu_addresses_sort (GPtrArray *addresses);

/* Returns this computer's HuAddresses, sorted, without loopback. */
GPtrArray *hu_addresses_list (void);

/* Returns the address of the interface named @preferred (nullable), or else the best one that is
 * not virtual, or NULL. */
const HuAddress *hu_addresses_choose (GPtrArray *addresses, const char *preferred);

G_END_DECLS
