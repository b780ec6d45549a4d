#include "game/alias.h"

#include <glib/gi18n.h>

static const char *const animals[] = {
  /* Translators: these animals stand in for students' names on the projector. Where one is an
   * insult in your language, choose another. No two may be the same. */
  N_ ("Otter"),      N_ ("Falcon"),  N_ ("Panda"),  N_ ("Lynx"),     N_ ("Dolphin"),
  N_ ("Koala"),      N_ ("Heron"),   N_ ("Tiger"),  N_ ("Gecko"),    N_ ("Penguin"),
  N_ ("Badger"),     N_ ("Puffin"),  N_ ("Jaguar"), N_ ("Robin"),    N_ ("Zebra"),
  N_ ("Orca"),       N_ ("Lemur"),   N_ ("Owl"),    N_ ("Gazelle"),  N_ ("Turtle"),
  N_ ("Raven"),      N_ ("Bison"),   N_ ("Toucan"), N_ ("Seal"),     N_ ("Leopard"),
  N_ ("Kingfisher"), N_ ("Alpaca"),  N_ ("Osprey"), N_ ("Narwhal"),  N_ ("Hedgehog"),
  N_ ("Flamingo"),   N_ ("Wolf"),    N_ ("Ibex"),   N_ ("Pelican"),  N_ ("Meerkat"),
  N_ ("Swan"),       N_ ("Cheetah"), N_ ("Condor"), N_ ("Squirrel"), N_ ("Eagle"),
};

char *
hu_alias_new (guint seat)
{
  const char *animal = _ (animals[seat % G_N_ELEMENTS (animals)]);
  guint lap = seat / G_N_ELEMENTS (animals);

  return lap == 0 ? g_strdup (animal) : g_strdup_printf ("%s %u", animal, lap + 1);
}
