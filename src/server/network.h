#pragma once

#include <glib-object.h>

#include "server/addresses.h"

G_BEGIN_DECLS

/* Follows this computer's addresses. Emits "changed" when they change, or the choice does. */
#define HU_TYPE_NETWORK (hu_network_get_type ())
G_DECLARE_FINAL_TYPE (HuNetwork, hu_network, HU, NETWORK, GObject)

HuNetwork *hu_network_new (void);

/* HuAddresses, best first. They last until the next "changed". */
GPtrArray *hu_network_get_addresses (HuNetwork *self);

/* NULL when there is no network that phones could be on. */
const HuAddress *hu_network_get_chosen (HuNetwork *self);

/* Overrides the choice for as long as that interface has an address. NULL or "" is automatic. */
void hu_network_prefer (HuNetwork *self, const char *interface);

G_END_DECLS
