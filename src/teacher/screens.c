#include "teacher/screens.h"

#include <glib/gi18n.h>

static gboolean
is_built_in (const char *connector)
{
  return connector != NULL &&
         (g_str_has_prefix (connector, "eDP") || g_str_has_prefix (connector, "LVDS") ||
          g_str_has_prefix (connector, "DSI"));
}

static GdkMonitor *
find_monitor_of (GtkWindow *window)
{
  GdkSurface *surface = window != NULL ? gtk_native_get_surface (GTK_NATIVE (window)) : NULL;

  return surface != NULL ? gdk_display_get_monitor_at_surface (gdk_display_get_default (), surface)
                         : NULL;
}

guint
hu_screen_rank (const char *connector, gboolean shows_teacher)
{
  /* A laptop's own panel is never the projector, even if the teacher's window has strayed. */
  return (is_built_in (connector) ? 0 : 2) + (shows_teacher ? 0 : 1);
}

GdkMonitor *
hu_screen_find (const char *screen, GtkWindow *teacher)
{
  GListModel *monitors = gdk_display_get_monitors (gdk_display_get_default ());
  GdkMonitor *teachers = find_monitor_of (teacher);
  GdkMonitor *best = NULL;
  guint best_rank = 0;

  if (g_str_equal (screen, HU_SCREEN_WINDOW))
    return NULL;

  for (guint i = 0; i < g_list_model_get_n_items (monitors); i++)
    {
      g_autoptr (GdkMonitor) monitor = g_list_model_get_item (monitors, i);
      const char *connector = gdk_monitor_get_connector (monitor);
      guint rank = hu_screen_rank (connector, monitor == teachers);

      if (g_strcmp0 (connector, screen) == 0)
        return monitor;

      /* A tie goes to the later one: the projector is usually plugged in last. */
      if (rank >= best_rank)
        {
          best = monitor;
          best_rank = rank;
        }
    }
  return best;
}

const char *
hu_screen_get_id (GdkMonitor *monitor)
{
  const char *connector = gdk_monitor_get_connector (monitor);

  return connector != NULL ? connector : HU_SCREEN_AUTOMATIC;
}

char *
hu_screen_describe (GdkMonitor *monitor)
{
  const char *connector = gdk_monitor_get_connector (monitor);

  if (g_list_model_get_n_items (gdk_display_get_monitors (gdk_monitor_get_display (monitor))) == 1)
    return g_strdup (_ ("Full Screen"));
  if (is_built_in (connector))
    return g_strdup (_ ("Built-in Display"));
  if (connector == NULL)
    return g_strdup (_ ("Display"));

  /* Translators: %s is where a monitor is plugged in, such as “HDMI-1”. */
  return g_strdup_printf (_ ("Display %s"), connector);
}
