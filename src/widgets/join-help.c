#include "widgets/join-help.h"

#include <glib/gi18n.h>

static void
clear_advice (gpointer advice)
{
  g_free (((HuAdvice *) advice)->body);
}

GArray *
hu_join_help_list_advice (guint16 port)
{
  const HuAdvice advice[] = {
    { _ ("Mobile data"),
      g_strdup (_ ("Phones must be on the same Wi-Fi as this computer. Turn mobile data off.")) },
    { _ ("Firewall"),
      g_strdup_printf (_ ("This computer’s firewall must let in TCP port %u."), port) },
    { _ ("Wi-Fi that keeps devices apart"),
      g_strdup (_ ("Guest and school networks often do. IT staff call it “client isolation”.")) },
    { _ ("Use a hotspot"),
      g_strdup (_ ("Turn one on in this computer’s Wi-Fi settings or on a phone, and connect "
                   "everyone to it. No internet is needed.")) },
  };
  GArray *list = g_array_new (FALSE, FALSE, sizeof (HuAdvice));

  g_array_set_clear_func (list, clear_advice);
  return g_array_append_vals (list, advice, G_N_ELEMENTS (advice));
}

char *
hu_join_help_describe_link (const HuAddress *address)
{
  switch (address->link)
    {
    case HU_LINK_WIRELESS:
      /* Translators: %s is the name of a network interface, such as wlan0. */
      return g_strdup_printf (_ ("Wi-Fi (%s)"), address->interface);
    case HU_LINK_WIRED:
      return g_strdup_printf (_ ("Cable (%s)"), address->interface);
    case HU_LINK_VIRTUAL:
      return g_strdup_printf (_ ("VPN or virtual (%s)"), address->interface);
    }
  g_assert_not_reached ();
}
