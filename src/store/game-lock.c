/* Game N is byte N of one empty file. Like flock(), an open file description lock dies with its
 * holder; unlike it, it can be tested without being taken, and leaves no file for each game. */

#include "store/game-lock.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <unistd.h>

struct _HuGameLock
{
  int fd; /* (owned) */
};

static HuGameLock *
open_lock_file (HuStore *store)
{
  g_autofree char *path = g_build_filename (hu_store_get_folder (store), "games.lock", NULL);
  HuGameLock *self = g_new (HuGameLock, 1);

  self->fd = open (path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  return self;
}

static struct flock
get_range (gint64 game)
{
  return (struct flock){ .l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = game, .l_len = 1 };
}

HuGameLock *
hu_game_lock_new (HuStore *store, gint64 game, GError **error)
{
  g_autoptr (HuGameLock) self = open_lock_file (store);
  struct flock range = get_range (game);
  int cause;

  if (self->fd >= 0 && fcntl (self->fd, F_OFD_SETLK, &range) == 0)
    return g_steal_pointer (&self);

  cause = errno;
  if (cause == EAGAIN)
    g_set_error (error, HU_STORE_ERROR, HU_STORE_ERROR_IN_USE, _ ("Game %lld is still running"),
                 (long long) game);
  else
    g_set_error (error, HU_STORE_ERROR, HU_STORE_ERROR_FAILED,
                 _ ("Cannot mark the game as running: %s"), g_strerror (cause));
  return NULL;
}

void
hu_game_lock_free (HuGameLock *self)
{
  if (self->fd >= 0)
    close (self->fd);
  g_free (self);
}

gboolean
hu_game_lock_is_held (HuStore *store, gint64 game)
{
  g_autoptr (HuGameLock) probe = open_lock_file (store);
  struct flock range = get_range (game);

  return probe->fd >= 0 && fcntl (probe->fd, F_OFD_GETLK, &range) == 0 && range.l_type != F_UNLCK;
}
