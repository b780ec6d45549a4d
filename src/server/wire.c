#include <errno.h>
#include <sys/epoll.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/limits.h"
#include "server/wire-private.h"

/* Leaves room for frame headers, and for the control frames between two messages. */
#define BUDGET_BYTES (2 * (guint64) HU_MAX_MESSAGE_BYTES)

#define MAX_HEADER_BYTES 14

struct _HuWire
{
  GIOStream parent_instance;

  int fd; /* (owned): −1 once cut */
  HuPoller *poller;
  GInputStream *input;   /* (owned) */
  GOutputStream *output; /* (owned) */
  GSource *sources[2];   /* (owned) (nullable): the latest for each direction */

  /* The poller reports only changes, so these hold until the socket says otherwise. */
  gboolean has_input;
  gboolean has_room;
  gboolean hung_up;

  guint64 bytes_read;
  guint64 bytes_written;
  guint64 budget_end;
};

G_DEFINE_FINAL_TYPE (HuWire, hu_wire, G_TYPE_IO_STREAM)

/* A client that does not read is not read from, so its replies cannot pile up. */
gboolean
hu_wire_is_ready (HuWire *self, HuWireDirection direction)
{
  if (self->fd < 0)
    return TRUE;
  if (direction == HU_WIRE_OUT)
    return self->has_room;
  return self->hung_up || (self->has_input && self->has_room);
}

static void
update_sources (HuWire *self)
{
  for (HuWireDirection direction = HU_WIRE_IN; direction <= HU_WIRE_OUT; direction++)
    {
      GSource *source = self->sources[direction];

      if (source != NULL && !g_source_is_destroyed (source))
        g_source_set_ready_time (source, hu_wire_is_ready (self, direction) ? 0 : -1);
    }
}

GSource *
hu_wire_create_source (HuWire *self, HuWireDirection direction, GCancellable *cancellable)
{
  gpointer end = direction == HU_WIRE_IN ? (gpointer) self->input : (gpointer) self->output;
  GSource *source = g_pollable_source_new_full (end, NULL, cancellable);

  g_source_set_priority (source, HU_WIRE_PRIORITY);
  g_clear_pointer (&self->sources[direction], g_source_unref);
  self->sources[direction] = g_source_ref (source);
  update_sources (self);
  return source;
}

static void
on_events (gpointer watcher, guint32 events)
{
  HuWire *self = watcher;

  self->has_input |= (events & EPOLLIN) != 0;
  self->has_room |= (events & (EPOLLOUT | EPOLLERR | EPOLLHUP)) != 0;
  self->hung_up |= (events & (EPOLLRDHUP | EPOLLERR | EPOLLHUP)) != 0;
  update_sources (self);
}

static gssize
fail (GError **error, int cause)
{
  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (cause), g_strerror (cause));
  return -1;
}

/* A short transfer shows that the socket is drained, or full, with no further call to prove it. */
static gssize
finish_transfer (HuWire *self, gssize count, gsize size, gboolean *more, GError **error)
{
  int cause = errno;

  if (count >= 0 ? (gsize) count < size : cause == EAGAIN)
    {
      *more = FALSE;
      update_sources (self);
    }
  return count >= 0 ? count : fail (error, cause);
}

gssize
hu_wire_read (HuWire *self, void *buffer, gsize size, GError **error)
{
  gssize count;

  if (self->fd < 0)
    return fail (error, EPIPE);
  if (self->bytes_read > self->budget_end)
    return fail (error, EMSGSIZE);

  count = finish_transfer (self, recv (self->fd, buffer, size, 0), size, &self->has_input, error);
  self->bytes_read += MAX (count, 0);
  return count;
}

gssize
hu_wire_write (HuWire *self, const void *buffer, gsize size, GError **error)
{
  gssize count;

  if (self->fd < 0)
    return fail (error, EPIPE);

  count = finish_transfer (self, send (self->fd, buffer, size, MSG_NOSIGNAL), size, &self->has_room,
                           error);
  self->bytes_written += MAX (count, 0);
  return count;
}

void
hu_wire_interject (HuWire *self, const guint8 *bytes, gsize length)
{
  GSource *writing = self->sources[HU_WIRE_OUT];
  gssize count;

  /* libsoup keeps a source for just as long as it has something left to write. */
  if (!self->has_room || (writing != NULL && !g_source_is_destroyed (writing)))
    return;

  count = hu_wire_write (self, bytes, length, NULL);
  if (count > 0 && (gsize) count < length)
    hu_wire_cut (self);
}

void
hu_wire_renew_budget (HuWire *self)
{
  self->budget_end = self->bytes_read + BUDGET_BYTES;
}

void
hu_wire_refund_message (HuWire *self, gsize length)
{
  guint64 framing = MAX_HEADER_BYTES + length / 4;

  self->budget_end = MIN (self->budget_end + length + framing, self->bytes_read + BUDGET_BYTES);
}

guint64
hu_wire_get_bytes_read (HuWire *self)
{
  return self->bytes_read;
}

guint64
hu_wire_get_bytes_written (HuWire *self)
{
  return self->bytes_written;
}

void
hu_wire_cut (HuWire *self)
{
  if (self->fd < 0)
    return;

  hu_poller_remove (self->poller, self->fd);
  close (self->fd);
  self->fd = -1;
  update_sources (self);
  g_signal_emit_by_name (self, "closed");
}

gboolean
hu_wire_is_cut (HuWire *self)
{
  return self->fd < 0;
}

HuPoller *
hu_wire_new_poller (GError **error)
{
  return hu_poller_new (on_events, error);
}

HuWire *
hu_wire_new (int fd, HuPoller *poller)
{
  g_autoptr (HuWire) self = g_object_new (HU_TYPE_WIRE, NULL);

  self->fd = fd;
  self->poller = poller;
  return hu_poller_add (poller, fd, self) ? g_steal_pointer (&self) : NULL;
}

static GInputStream *
hu_wire_get_input_stream (GIOStream *stream)
{
  return HU_WIRE (stream)->input;
}

static GOutputStream *
hu_wire_get_output_stream (GIOStream *stream)
{
  return HU_WIRE (stream)->output;
}

static gboolean
hu_wire_close (GIOStream *stream, GCancellable *cancellable, GError **error)
{
  hu_wire_cut (HU_WIRE (stream));
  return TRUE;
}

/* The default would close it from another thread. */
static void
hu_wire_close_async (GIOStream *stream,
                     int priority,
                     GCancellable *cancellable,
                     GAsyncReadyCallback callback,
                     gpointer data)
{
  g_autoptr (GTask) task = g_task_new (stream, NULL, callback, data);

  hu_wire_cut (HU_WIRE (stream));
  g_task_return_boolean (task, TRUE);
}

static void
hu_wire_finalize (GObject *object)
{
  HuWire *self = HU_WIRE (object);

  g_clear_pointer (&self->sources[HU_WIRE_IN], g_source_unref);
  g_clear_pointer (&self->sources[HU_WIRE_OUT], g_source_unref);
  g_object_unref (self->input);
  g_object_unref (self->output);

  G_OBJECT_CLASS (hu_wire_parent_class)->finalize (object);
}

static void
hu_wire_class_init (HuWireClass *klass)
{
  GIOStreamClass *stream_class = G_IO_STREAM_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hu_wire_finalize;
  stream_class->get_input_stream = hu_wire_get_input_stream;
  stream_class->get_output_stream = hu_wire_get_output_stream;
  stream_class->close_fn = hu_wire_close;
  stream_class->close_async = hu_wire_close_async;

  g_signal_new ("closed", HU_TYPE_WIRE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
hu_wire_init (HuWire *self)
{
  self->input = hu_wire_input_new (self);
  self->output = hu_wire_output_new (self);
  self->has_room = TRUE;
  hu_wire_renew_budget (self);
}
