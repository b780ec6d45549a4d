#include "server/host.h"

#include <glib/gi18n.h>

#include "room/interrupted.h"
#include "room/robots.h"
#include "server/server.h"

struct _HuHost
{
  GObject parent_instance;

  HuStore *store;     /* (owned) */
  HuRooms *rooms;     /* (owned) */
  HuNetwork *network; /* (owned) */

  /* While listening. */
  HuServer *server;        /* (owned) (nullable) */
  GInetAddress *address;   /* (owned) (nullable) */
  HuPublicUrl *public_url; /* (owned) (nullable) */
  gboolean contacted;
};

G_DEFINE_FINAL_TYPE (HuHost, hu_host, G_TYPE_OBJECT)

static void
stop_listening (HuHost *self)
{
  g_clear_pointer (&self->server, hu_server_free);
  g_clear_pointer (&self->public_url, hu_public_url_free);
  g_clear_object (&self->address);
}

static void
on_address_changed (HuHost *self)
{
  g_signal_emit_by_name (self, "address-changed");
}

static void
on_rooms_emptied (HuHost *self)
{
  stop_listening (self);
  on_address_changed (self);
}

static void
on_contact (gpointer data)
{
  HuHost *self = data;

  if (self->contacted)
    return;

  self->contacted = TRUE;
  g_signal_emit_by_name (self, "contacted");
}

/* IPv4 alone by default: an IPv6 address is often reachable from the whole internet. */
static GInetAddress *
parse_bind_address (const char *text, GError **error)
{
  GInetAddress *address = text != NULL ? g_inet_address_new_from_string (text)
                                       : g_inet_address_new_any (G_SOCKET_FAMILY_IPV4);

  if (address == NULL)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                 _ ("The address to listen on must be an IP address, such as %s"), "127.0.0.1");
  return address;
}

static gboolean
ensure_listening (HuHost *self, const HuListenOptions *options, guint16 usual_port, GError **error)
{
  guint16 port = options->port == HU_USUAL_PORT ? usual_port : options->port;

  if (self->server != NULL)
    return TRUE;

  self->address = parse_bind_address (options->bind, error);
  if (self->address == NULL)
    return FALSE;

  if (options->public_url != NULL)
    {
      self->public_url = hu_public_url_new (options->public_url, error);
      if (self->public_url == NULL)
        return FALSE;
    }

  self->server =
    hu_server_new (self->rooms, self->address, port, self->public_url, on_contact, self, error);
  return self->server != NULL;
}

static HuRoom *
finish_opening (HuHost *self, HuRoom *room)
{
  if (hu_rooms_is_empty (self->rooms))
    stop_listening (self);

  if (room != NULL)
    {
      self->contacted = FALSE;
      on_address_changed (self);
    }
  return room;
}

HuRoom *
hu_host_open_room (HuHost *self,
                   HuQuiz *quiz,
                   const HuGameOptions *options,
                   const HuListenOptions *listen,
                   GError **error)
{
  HuRoom *room = NULL;

  if (ensure_listening (self, listen, HU_DEFAULT_PORT, error))
    room = hu_rooms_open (self->rooms, quiz, options, hu_host_get_port (self), error);
  return finish_opening (self, room);
}

HuRoom *
hu_host_open_trial_room (HuHost *self,
                         HuQuiz *quiz,
                         const HuGameOptions *options,
                         const HuListenOptions *listen,
                         GError **error)
{
  HuRoom *room = NULL;

  if (ensure_listening (self, listen, HU_DEFAULT_PORT, error))
    room = hu_rooms_open_trial (self->rooms, quiz, options, error);
  return finish_opening (self, room);
}

HuRoom *
hu_host_open_rehearsal (HuHost *self, HuQuiz *quiz, const HuListenOptions *listen, GError **error)
{
  HuGameOptions options = { HU_PACE_MANUAL, .max_players = HU_MAX_PLAYERS };
  HuRoom *room = hu_host_open_trial_room (self, quiz, &options, listen, error);

  if (room != NULL)
    hu_robots_join (self->rooms, room);
  return room;
}

/* A resumed game's phones know only its old port, and need it more than a finished room's do. */
static gboolean
return_to_port (HuHost *self, guint16 port, GError **error)
{
  if (self->server == NULL || hu_host_get_port (self) == port ||
      hu_rooms_is_stage_busy (self->rooms))
    return TRUE;
  return hu_server_move (self->server, self->address, port, error);
}

HuRoom *
hu_host_resume_room (HuHost *self, gint64 game, const HuListenOptions *listen, GError **error)
{
  g_autoptr (HuGameInfo) info = hu_interrupted_find (self->store, game, error);
  HuRoom *room = NULL;

  if (info != NULL && return_to_port (self, info->port, error) &&
      ensure_listening (self, listen, info->port, error))
    room = hu_rooms_resume (self->rooms, info, hu_host_get_port (self), error);
  return finish_opening (self, room);
}

guint16
hu_host_get_port (HuHost *self)
{
  return self->server != NULL ? hu_server_get_port (self->server) : 0;
}

gboolean
hu_host_has_fixed_origin (HuHost *self)
{
  return self->public_url != NULL ||
         (self->address != NULL && !g_inet_address_get_is_any (self->address));
}

char *
hu_host_dup_origin (HuHost *self)
{
  const HuAddress *chosen = hu_network_get_chosen (self->network);
  g_autofree char *ip = NULL;

  if (self->public_url != NULL)
    return g_strdup (self->public_url->url);

  if (hu_host_has_fixed_origin (self))
    ip = g_inet_address_to_string (self->address);
  else if (self->server != NULL && chosen != NULL)
    ip = g_strdup (chosen->ip);
  else
    return NULL;
  return g_uri_join (G_URI_FLAGS_NONE, "http", NULL, ip, hu_host_get_port (self), "", NULL, NULL);
}

char *
hu_host_dup_join_url (HuHost *self, HuRoom *room)
{
  g_autofree char *origin = hu_host_dup_origin (self);

  return origin != NULL ? g_strconcat (origin, "/", hu_room_get_pin (room), NULL) : NULL;
}

gboolean
hu_host_was_contacted (HuHost *self)
{
  return self->contacted;
}

HuStore *
hu_host_get_store (HuHost *self)
{
  return self->store;
}

HuNetwork *
hu_host_get_network (HuHost *self)
{
  return self->network;
}

HuHost *
hu_host_new (HuStore *store)
{
  HuHost *self = g_object_new (HU_TYPE_HOST, NULL);

  self->store = g_object_ref (store);
  self->rooms = hu_rooms_new (store);
  self->network = hu_network_new ();
  g_signal_connect_object (self->rooms, "emptied", G_CALLBACK (on_rooms_emptied), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->network, "changed", G_CALLBACK (on_address_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

static void
hu_host_finalize (GObject *object)
{
  HuHost *self = HU_HOST (object);

  stop_listening (self);
  g_object_unref (self->network);
  g_object_unref (self->rooms);
  g_object_unref (self->store);

  G_OBJECT_CLASS (hu_host_parent_class)->finalize (object);
}

static void
hu_host_class_init (HuHostClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hu_host_finalize;

  g_signal_new ("address-changed", HU_TYPE_HOST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("contacted", HU_TYPE_HOST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
hu_host_init (HuHost *self)
{
}
