#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* One epoll set for all connections. With a descriptor each, the main loop would poll thousands of
 * them on every turn. */
typedef struct _HuPoller HuPoller;

/* Gets EPOLL* flags, each time they newly hold. It must not close any watched descriptor. */
typedef void (*HuPollerFunc) (gpointer watcher, guint32 events);

HuPoller *hu_poller_new (HuPollerFunc notify, GError **error);
void hu_poller_free (HuPoller *self);

gboolean hu_poller_add (HuPoller *self, int fd, gpointer watcher);
/* Closing is not enough: a child process may hold the descriptor for a moment. */
void hu_poller_remove (HuPoller *self, int fd);

G_END_DECLS
