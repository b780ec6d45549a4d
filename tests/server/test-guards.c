#include <gio/gio.h>

#include "room/pin-guard.h"
#include "server/origin.h"

static void
test_hosts (void)
{
  static const char *const ours[] = { "192.0.2.24:8484", "127.0.0.1", "[::1]:8484", "LOCALHOST:1" };
  static const char *const foreign[] = { NULL,
                                         "",
                                         "evil.test",
                                         "192.0.2.24.evil.test",
                                         "localhost.evil.test",
                                         "x;y@127.0.0.1",
                                         "127.0.0.1:80;script-src" };
  g_autofree char *mdns = g_strconcat (g_get_host_name (), ".local:8484", NULL);

  g_assert_true (hu_origin_is_allowed (mdns, NULL, NULL));
  for (guint i = 0; i < G_N_ELEMENTS (ours); i++)
    g_assert_true (hu_origin_is_allowed (ours[i], NULL, NULL));
  for (guint i = 0; i < G_N_ELEMENTS (foreign); i++)
    g_assert_false (hu_origin_is_allowed (foreign[i], NULL, NULL));
}

static void
test_origins (void)
{
  static const char *const foreign[] = { "null",
                                         "",
                                         "http://192.0.2.24",
                                         "http://192.0.2.24:84840",
                                         "http://evil.test",
                                         "file://192.0.2.24:8484" };

  g_assert_true (hu_origin_is_allowed ("192.0.2.24:8484", "http://192.0.2.24:8484", NULL));
  for (guint i = 0; i < G_N_ELEMENTS (foreign); i++)
    g_assert_false (hu_origin_is_allowed ("192.0.2.24:8484", foreign[i], NULL));
}

static void
test_public_url (void)
{
  static const char *const bad[] = { "",          "quiz.test",          "ftp://quiz.test",
                                     "http://",   "http://a@quiz.test", "http://quiz.test/?a",
                                     "http://a;b" };
  g_autoptr (HuPublicUrl) url = hu_public_url_new ("HTTPS://Quiz.Test:443/room/", NULL);

  g_assert_cmpstr (url->url, ==, "https://quiz.test/room");
  g_assert_true (hu_origin_is_allowed ("quiz.test", "https://quiz.test", url));
  g_assert_true (hu_origin_is_allowed ("127.0.0.1:8484", "https://quiz.test", url));
  g_assert_false (hu_origin_is_allowed ("quiz.test", "https://other.test", url));

  for (guint i = 0; i < G_N_ELEMENTS (bad); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (hu_public_url_new (bad[i], &error));
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT);
    }
}

static void
test_wrong_pins (void)
{
  g_autoptr (HuPinGuard) guard = hu_pin_guard_new ();

  for (gint64 minute = 1000; minute < 200000; minute += 60000)
    {
      for (guint i = 0; i < 60; i++)
        {
          g_assert_true (hu_pin_guard_allows (guard, "a", minute + i));
          hu_pin_guard_count_wrong (guard, "a", minute + i);
        }
      g_assert_false (hu_pin_guard_allows (guard, "a", minute + 59999));
      g_assert_true (hu_pin_guard_allows (guard, "b", minute + 59999));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/server/guards/hosts", test_hosts);
  g_test_add_func ("/server/guards/origins", test_origins);
  g_test_add_func ("/server/guards/public-url", test_public_url);
  g_test_add_func ("/server/guards/wrong-pins", test_wrong_pins);

  return g_test_run ();
}
