#include "server/poller.h"

#include <errno.h>
#include <gio/gio.h>
#include <sys/epoll.h>
#include <unistd.h>

/* Bounds one turn of the main loop, so that the stage keeps drawing while a hall answers. */
#define EVENTS_PER_TURN 256

struct _HuPoller
{
  GSource source;
  int epoll; /* (owned) */
  HuPollerFunc notify;
};

static gboolean
dispatch (GSource *source, GSourceFunc callback, gpointer data)
{
  HuPoller *self = (HuPoller *) source;
  struct epoll_event events[EVENTS_PER_TURN];
  int count = epoll_wait (self->epoll, events, G_N_ELEMENTS (events), 0);

  for (int i = 0; i < count; i++)
    self->notify (events[i].data.ptr, events[i].events);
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
  g_source_add_unix_fd (&self->source, epoll, G_IO_IN);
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

  return epoll_ctl (self->epoll, EPOLL_CTL_ADD, fd, &event) == 0;
}

void
hu_poller_remove (HuPoller *self, int fd)
{
  epoll_ctl (self->epoll, EPOLL_CTL_DEL, fd, NULL);
}
