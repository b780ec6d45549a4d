#include "room/pin-guard.h"

#include "base/limits.h"

#define MINUTE_MS 60000

typedef struct
{
  gint64 ends_at;
  guint n_wrong;
} Minute;

struct _HuPinGuard
{
  GHashTable *minutes; /* (owned): address to Minute */
  gint64 tidy_at;
};

HuPinGuard *
hu_pin_guard_new (void)
{
  HuPinGuard *self = g_new0 (HuPinGuard, 1);

  self->minutes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  return self;
}

void
hu_pin_guard_free (HuPinGuard *self)
{
  g_hash_table_unref (self->minutes);
  g_free (self);
}

static gboolean
has_ended (gpointer address, gpointer minute, gpointer now)
{
  return ((Minute *) minute)->ends_at <= *(gint64 *) now;
}

static Minute *
find_minute (HuPinGuard *self, const char *address, gint64 now)
{
  Minute *minute = g_hash_table_lookup (self->minutes, address);

  return minute != NULL && now < minute->ends_at ? minute : NULL;
}

gboolean
hu_pin_guard_allows (HuPinGuard *self, const char *address, gint64 now)
{
  const Minute *minute = find_minute (self, address, now);

  return minute == NULL || minute->n_wrong < HU_MAX_WRONG_PINS_PER_MINUTE;
}

void
hu_pin_guard_count_wrong (HuPinGuard *self, const char *address, gint64 now)
{
  Minute *minute = find_minute (self, address, now);

  if (now >= self->tidy_at)
    {
      g_hash_table_foreach_remove (self->minutes, has_ended, &now);
      self->tidy_at = now + MINUTE_MS;
    }

  if (minute == NULL)
    {
      minute = g_new (Minute, 1);
      *minute = (Minute){ .ends_at = now + MINUTE_MS };
      g_hash_table_insert (self->minutes, g_strdup (address), minute);
    }
  minute->n_wrong++;
}
