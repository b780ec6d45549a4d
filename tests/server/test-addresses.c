#include "server/addresses.h"

#define ROUTE(interface, destination, metric, mask)                                                \
  interface "\t" destination "\t0100A8C0\t0003\t0\t0\t" metric "\t" mask "\t0\t0\t0\n"
#define DEFAULT_ROUTE(interface, metric) ROUTE (interface, "00000000", metric, "00000000")

/* @interfaces are separated by spaces; a leading * marks one that is point-to-point. */
static void
assert_chooses (const char *interfaces,
                const char *routes,
                const char *preferred,
                const char *expected)
{
  g_autoptr (GPtrArray) addresses =
    g_ptr_array_new_with_free_func ((GDestroyNotify) hu_address_free);
  g_auto (GStrv) names = g_strsplit (interfaces, " ", -1);
  const HuAddress *chosen;

  for (char **name = names; *name != NULL; name++)
    {
      const char *ip = g_str_equal (*name, "unleased") ? "169.254.1.1" : "192.0.2.1";

      g_ptr_array_add (addresses,
                       hu_address_new (*name + (**name == '*'), ip, **name == '*', routes));
    }

  hu_addresses_sort (addresses);
  chosen = hu_addresses_choose (addresses, preferred);
  g_assert_cmpstr (chosen != NULL ? chosen->interface : NULL, ==, expected);
}

static void
test_follows_the_default_route (void)
{
  assert_chooses ("docker0 eth0 wlan0", DEFAULT_ROUTE ("wlan0", "600"), NULL, "wlan0");
  assert_chooses ("wlan0 eth0", DEFAULT_ROUTE ("wlan0", "600") DEFAULT_ROUTE ("eth0", "100"), NULL,
                  "eth0");
  assert_chooses ("virbr0 br0", DEFAULT_ROUTE ("br0", "0"), NULL, "br0");
  assert_chooses ("eth0 eth1",
                  ROUTE ("eth0", "00000000", "0", "00000080") DEFAULT_ROUTE ("eth1", "9"), NULL,
                  "eth1");
}

static void
test_passes_over_a_vpn (void)
{
  assert_chooses ("tun0 wlp3s0", DEFAULT_ROUTE ("tun0", "50") DEFAULT_ROUTE ("wlp3s0", "600"), NULL,
                  "wlp3s0");
  assert_chooses ("*school wlp3s0", DEFAULT_ROUTE ("school", "50"), NULL, "wlp3s0");
}

static void
test_a_hotspot_has_no_default_route (void)
{
  assert_chooses ("br-5e1f unleased eth0 wlan0", "", NULL, "wlan0");
}

static void
test_no_network (void)
{
  assert_chooses ("", "", NULL, NULL);
  assert_chooses ("docker0 veth1 wg0", DEFAULT_ROUTE ("wg0", "0"), NULL, NULL);
}

static void
test_the_teacher_decides (void)
{
  assert_chooses ("eth0 tun0", DEFAULT_ROUTE ("eth0", "0"), "tun0", "tun0");
  assert_chooses ("eth0", DEFAULT_ROUTE ("eth0", "0"), "unplugged", "eth0");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/server/addresses/follows-the-default-route", test_follows_the_default_route);
  g_test_add_func ("/server/addresses/passes-over-a-vpn", test_passes_over_a_vpn);
  g_test_add_func ("/server/addresses/a-hotspot-has-no-default-route",
                   test_a_hotspot_has_no_default_route);
  g_test_add_func ("/server/addresses/no-network", test_no_network);
  g_test_add_func ("/server/addresses/the-teacher-decides", test_the_teacher_decides);

  return g_test_run ();
}
