#include "room/outbox.h"

typedef struct
{
  HuTicket ticket;
  char *shared; /* (owned) (nullable): a GRefString */
  char *text;   /* (owned) */
} Letter;

struct _HuCourier
{
  HuWriter *writer; /* (owned) */
  GQueue waiting;   /* outboxes that hold letters, by their own links */
};

struct _HuOutbox
{
  HuCourier *courier;
  const HuTransport *transport;
  gpointer connection;
  GQueue letters;
  GList link;
  gboolean hold_announced;
};

static void
free_letter (gpointer data)
{
  Letter *letter = data;

  g_clear_pointer (&letter->shared, g_ref_string_release);
  g_free (letter->text);
  g_free (letter);
}

void
hu_outbox_send_now (HuOutbox *self, const char *text)
{
  self->transport->send (self->connection, text);
}

void
hu_outbox_drop_connection (HuOutbox *self, HuDropReason reason)
{
  self->transport->drop (self->connection, reason);
}

void
hu_outbox_announce_hold (HuOutbox *self)
{
  if (!self->hold_announced)
    hu_outbox_send_now (self, "{\"type\":\"hold\"}");
  self->hold_announced = TRUE;
}

static void
deliver (HuOutbox *self, const char *shared, const char *text)
{
  g_autofree char *joined = shared != NULL ? g_strconcat (shared, text, NULL) : NULL;

  self->hold_announced = FALSE;
  hu_outbox_send_now (self, joined != NULL ? joined : text);
}

void
hu_outbox_post (HuOutbox *self, HuTicket ticket, char *shared, const char *text)
{
  HuCourier *courier = self->courier;
  Letter *letter;

  if (self->letters.length == 0 && hu_writer_is_saved (courier->writer, ticket))
    {
      deliver (self, shared, text);
      return;
    }

  /* The phone reconnects and gets the whole view, so nothing is lost. */
  if (self->letters.length >= HU_MAX_HELD_REPLIES)
    {
      hu_outbox_drop_connection (self, HU_DROP_OVER_LIMIT);
      return;
    }

  if (self->letters.length == 0)
    g_queue_push_tail_link (&courier->waiting, &self->link);
  if (hu_writer_get_trouble (courier->writer) != NULL)
    hu_outbox_announce_hold (self);

  letter = g_new (Letter, 1);
  *letter =
    (Letter){ ticket, shared != NULL ? g_ref_string_acquire (shared) : NULL, g_strdup (text) };
  g_queue_push_tail (&self->letters, letter);
}

static void
deliver_saved (HuOutbox *self)
{
  Letter *letter;

  while ((letter = g_queue_peek_head (&self->letters)) != NULL &&
         hu_writer_is_saved (self->courier->writer, letter->ticket))
    {
      deliver (self, letter->shared, letter->text);
      free_letter (g_queue_pop_head (&self->letters));
    }

  if (self->letters.length == 0)
    g_queue_unlink (&self->courier->waiting, &self->link);
}

static void
on_writer_reported (HuCourier *self)
{
  GList *next;

  for (GList *link = self->waiting.head; link != NULL; link = next)
    {
      next = link->next;
      deliver_saved (link->data);
    }
}

HuCourier *
hu_courier_new (HuWriter *writer)
{
  HuCourier *self = g_new0 (HuCourier, 1);

  self->writer = g_object_ref (writer);
  g_signal_connect_swapped (writer, "reported", G_CALLBACK (on_writer_reported), self);
  return self;
}

void
hu_courier_free (HuCourier *self)
{
  g_signal_handlers_disconnect_by_data (self->writer, self);
  g_object_unref (self->writer);
  g_free (self);
}

HuOutbox *
hu_outbox_new (HuCourier *courier, const HuTransport *transport, gpointer connection)
{
  HuOutbox *self = g_new (HuOutbox, 1);

  *self = (HuOutbox){ courier, transport, connection, .link.data = self };
  return self;
}

void
hu_outbox_free (HuOutbox *self)
{
  if (self->letters.length > 0)
    g_queue_unlink (&self->courier->waiting, &self->link);
  g_queue_clear_full (&self->letters, free_letter);
  g_free (self);
}
