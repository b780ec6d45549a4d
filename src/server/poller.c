#include "server/poller.h"

#include <errno.h>
#include <gio/gio.h>
#include <sys/epoll.h>
#include <unistd.h>

/* Bounds one turn of the main loop, so that the stage keeps drawing while a hall answers. */
#define EVENTS_PER_TURN 256

/* A turn of the main loop costs time for every connection, and a commit costs the same for one
 * answer as for fifty. So while messages trickle into a large room, the poller rests between looks
 * and takes them in batches. The longest rest is one point of a 20-second question. */
#define TRICKLE_EVENTS 32
#define REST_US_PER_CONNECTION 20
#define SHORTEST_REST_US 2000
#define LONGEST_REST_US 20000

struct _HuPoller
{
  GSource source;
  int epoll; /* (owned) */
  gpointer epoll_tag;
  guint n_watched;
  HuPollerFunc notify;
};

static void
rest (HuPoller *self, gint64 rest_us)
{
  gboolean resting = rest_us >= SHORTEST_REST_US;

  if (resting != (g_source_get_ready_time (&self->source) != -1))
    g_source_modify_unix_fd (&self->source, self->epoll_tag, resting ? 0 : G_IO_IN);
  g_source_set_ready_time (&self->source,
                           resting ? g_source_get_time (&self->source) + rest_us : -1);
}

static gboolean
dispatch (GSource *source, GSourceFunc callback, gpointer data)
{
  HuPoller *self = (HuPoller *) source;
  struct epoll_event events[EVENTS_PER_TURN];
  int count = epoll_wait (self->epoll, events, G_N_ELEMENTS (events), 0);

  for (int i = 0; i < count; i++)
    self->notify (events[i].data.ptr, events[i].events);

  if (count > 0 && count < TRICKLE_EVENTS)
    rest (self, MIN (self->n_watched * REST_US_PER_CONNECTION, LONGEST_REST_US));
  else
    rest (self, 0);
  return G_SOURCE_CONTINUE;
}

HuPoller *
hu_poller_new (HuPollerFunc notify, GError **error)
{
  static GSourceFuncs funcs = { .dispatch = dispatch };
  int epoll = epoll_create1 (EPOLL_CLOEXEC);
  HuPoller *self;

  if (epoll < 0)
    {
      int cause = errno;

      g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (cause), g_strerror (cause));
      return NULL;
    }

  self = (HuPoller *) g_source_new (&funcs, sizeof *self);
  self->epoll = epoll;
  self->notify = notify;
  self->epoll_tag = g_source_add_unix_fd (&self->source, epoll, G_IO_IN);
  g_source_attach (&self->source, NULL);
  return self;
}

void
hu_poller_free (HuPoller *self)
{
  g_source_destroy (&self->source);
  close (self->epoll);
  g_source_unref (&self->source);
}

gboolean
hu_poller_add (HuPoller *self, int fd, gpointer watcher)
{
  struct epoll_event event = { EPOLLIN | EPOLLOUT | EPOLLRDHUP | EPOLLET, { .ptr = watcher } };

  if (epoll_ctl (self->epoll, EPOLL_CTL_ADD, fd, &event) != 0)
    return FALSE;

  self->n_watched++;
  return TRUE;
}

void
hu_poller_remove (HuPoller *self, int fd)
{
  if (epoll_ctl (self->epoll, EPOLL_CTL_DEL, fd, NULL) == 0)
    self->n_watched--;
}
