#include "server/origin.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

/* Nothing else may reach the Content-Security-Policy, which repeats the authority. */
static gboolean
is_plain_authority (const char *text)
{
  return *text != '\0' &&
         text[strspn (text, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS ".-_:[]")] == '\0';
}

static char *
join_authority (const char *host, int port)
{
  g_autofree char *joined = g_uri_join (G_URI_FLAGS_NONE, NULL, NULL, host, port, "", NULL, NULL);

  return g_ascii_strdown (joined + strlen ("//"), -1);
}

static gboolean
is_web_scheme (const char *scheme)
{
  return g_strcmp0 (scheme, "http") == 0 || g_strcmp0 (scheme, "https") == 0;
}

HuPublicUrl *
hu_public_url_new (const char *text, GError **error)
{
  g_autoptr (GUri) uri =
    g_uri_parse (text, G_URI_FLAGS_ENCODED | G_URI_FLAGS_SCHEME_NORMALIZE, NULL);
  g_autoptr (HuPublicUrl) self = g_new0 (HuPublicUrl, 1);
  int default_port;

  if (uri != NULL && is_web_scheme (g_uri_get_scheme (uri)) && g_uri_get_host (uri) != NULL &&
      g_uri_get_userinfo (uri) == NULL && g_uri_get_query (uri) == NULL &&
      g_uri_get_fragment (uri) == NULL)
    {
      default_port = g_str_equal (g_uri_get_scheme (uri), "https") ? 443 : 80;
      self->host = g_strdup (g_uri_get_host (uri));
      self->authority = join_authority (
        self->host, g_uri_get_port (uri) == default_port ? -1 : g_uri_get_port (uri));
    }

  if (self->authority == NULL || !is_plain_authority (self->authority))
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                   _ ("The public URL must look like %s"), "https://quiz.example.org");
      return NULL;
    }

  self->url =
    g_strconcat (g_uri_get_scheme (uri), "://", self->authority, g_uri_get_path (uri), NULL);
  while (g_str_has_suffix (self->url, "/"))
    *strrchr (self->url, '/') = '\0';
  return g_steal_pointer (&self);
}

void
hu_public_url_free (HuPublicUrl *self)
{
  g_free (self->url);
  g_free (self->host);
  g_free (self->authority);
  g_free (self);
}

static gboolean
is_our_host (const char *authority, const HuPublicUrl *public_url)
{
  g_autoptr (GSocketConnectable) parsed =
    is_plain_authority (authority) ? g_network_address_parse (authority, 0, NULL) : NULL;
  g_autofree char *mdns_name = g_strconcat (g_get_host_name (), ".local", NULL);
  const char *names[] = { "localhost", g_get_host_name (), mdns_name,
                          public_url != NULL ? public_url->host : NULL };
  const char *host;

  if (parsed == NULL)
    return FALSE;

  host = g_network_address_get_hostname (G_NETWORK_ADDRESS (parsed));
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    if (names[i] != NULL && g_ascii_strcasecmp (host, names[i]) == 0)
      return TRUE;
  return g_hostname_is_ip_address (host);
}

gboolean
hu_origin_is_allowed (const char *host, const char *origin, const HuPublicUrl *public_url)
{
  const char *authority;

  if (host == NULL || !is_our_host (host, public_url))
    return FALSE;
  if (origin == NULL)
    return TRUE;
  if (!g_str_has_prefix (origin, "http://") && !g_str_has_prefix (origin, "https://"))
    return FALSE;

  /* A proxy may replace Host with our address, but it leaves Origin alone. */
  authority = strstr (origin, "//") + strlen ("//");
  return g_ascii_strcasecmp (authority, host) == 0 ||
         (public_url != NULL && g_ascii_strcasecmp (authority, public_url->authority) == 0);
}
