#include "server/connections.h"

#include <sys/resource.h>

#include "room/clock.h"

/* A full room may hold a dead connection beside each live one, and be loading pages too. */
#define MOST_CONNECTIONS (3 * (rlim_t) HU_MAX_PLAYERS)
/* For the library, the display and whatever else the program opens. */
#define RESERVED_DESCRIPTORS 128

typedef struct
{
  GList link;
  HuConnections *owner;
  HuConnection *connection; /* (owned) */
  GSocketAddress *remote;   /* (owned) */
} Entry;

struct _HuConnections
{
  HuPoller *poller;      /* (owned) */
  GHashTable *by_remote; /* (owned): open entries */
  GQueue open;           /* oldest first */
  GQueue closed;         /* until the main loop is clear of libsoup and the rooms */
  guint capacity;
  guint check_id;
  guint reap_id;
};

static guint
claim_descriptors (void)
{
  struct rlimit limit = { 0 };

  getrlimit (RLIMIT_NOFILE, &limit);
  limit.rlim_cur =
    MAX (limit.rlim_cur, MIN (limit.rlim_max, MOST_CONNECTIONS + RESERVED_DESCRIPTORS));
  if (setrlimit (RLIMIT_NOFILE, &limit) != 0)
    getrlimit (RLIMIT_NOFILE, &limit);

  return MIN (MOST_CONNECTIONS, limit.rlim_cur - MIN (RESERVED_DESCRIPTORS, limit.rlim_cur / 2));
}

static gboolean
reap (gpointer data)
{
  HuConnections *self = data;

  while (self->closed.head != NULL)
    {
      Entry *entry = g_queue_pop_head_link (&self->closed)->data;

      hu_connection_free (entry->connection);
      g_object_unref (entry->remote);
      g_free (entry);
    }

  self->reap_id = 0;
  return G_SOURCE_REMOVE;
}

static void
on_wire_closed (Entry *entry)
{
  HuConnections *self = entry->owner;

  g_hash_table_remove (self->by_remote, entry->remote);
  g_queue_unlink (&self->open, &entry->link);
  g_queue_push_tail_link (&self->closed, &entry->link);

  if (self->reap_id == 0)
    self->reap_id = g_timeout_add (0, reap, self);
}

static gboolean
check_all (gpointer data)
{
  HuConnections *self = data;
  gint64 now = hu_clock_now ();
  /* Checking one connection can close others. */
  g_autoptr (GList) entries = g_list_copy (self->open.head);

  for (const GList *link = entries; link != NULL; link = link->next)
    hu_connection_check (((Entry *) link->data)->connection, now);

  if (self->open.length > 0)
    return G_SOURCE_CONTINUE;

  self->check_id = 0;
  return G_SOURCE_REMOVE;
}

/* Otherwise one device could keep the class out by holding idle connections. */
static void
evict_oldest_outsider (HuConnections *self)
{
  for (const GList *link = self->open.head; link != NULL; link = link->next)
    {
      HuConnection *connection = ((Entry *) link->data)->connection;

      if (!hu_connection_is_in_room (connection))
        {
          hu_wire_cut (hu_connection_get_wire (connection));
          return;
        }
    }
}

HuConnection *
hu_connections_add (HuConnections *self, int fd, GSocketAddress *remote)
{
  g_autoptr (HuWire) wire = hu_wire_new (fd, self->poller);
  g_autofree char *address =
    g_inet_address_to_string (g_inet_socket_address_get_address (G_INET_SOCKET_ADDRESS (remote)));
  Entry *entry;

  if (self->open.length >= self->capacity)
    evict_oldest_outsider (self);
  if (wire == NULL || self->open.length >= self->capacity)
    return NULL;

  entry = g_new (Entry, 1);
  *entry = (Entry){ { entry },
                    self,
                    hu_connection_new (wire, address, hu_clock_now ()),
                    g_object_ref (remote) };
  g_queue_push_tail_link (&self->open, &entry->link);
  g_hash_table_insert (self->by_remote, remote, entry->connection);
  g_signal_connect_swapped (wire, "closed", G_CALLBACK (on_wire_closed), entry);

  if (self->check_id == 0)
    self->check_id = g_timeout_add_seconds (1, check_all, self);
  return entry->connection;
}

HuConnection *
hu_connections_find (HuConnections *self, GSocketAddress *remote)
{
  return g_hash_table_lookup (self->by_remote, remote);
}

HuConnections *
hu_connections_new (GError **error)
{
  HuPoller *poller = hu_wire_new_poller (error);
  HuConnections *self;

  if (poller == NULL)
    return NULL;

  self = g_new0 (HuConnections, 1);
  self->poller = poller;
  self->by_remote = g_hash_table_new (NULL, NULL);
  self->capacity = claim_descriptors ();
  return self;
}

void
hu_connections_free (HuConnections *self)
{
  while (self->open.head != NULL)
    hu_wire_cut (hu_connection_get_wire (((Entry *) self->open.head->data)->connection));

  g_clear_handle_id (&self->reap_id, g_source_remove);
  g_clear_handle_id (&self->check_id, g_source_remove);
  reap (self);
  g_hash_table_unref (self->by_remote);
  hu_poller_free (self->poller);
  g_free (self);
}
