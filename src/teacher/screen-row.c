#include "teacher/screen-row.h"

#include <glib/gi18n.h>

#include "teacher/screens.h"

/* The list has the monitors in the display's order, then the ordinary window. */
struct _HuScreenRow
{
  AdwComboRow parent_instance;

  GSettings *settings;  /* (owned) */
  GtkWindow *teacher;   /* (unowned) */
  GListModel *monitors; /* (unowned) */
};

G_DEFINE_FINAL_TYPE (HuScreenRow, hu_screen_row, ADW_TYPE_COMBO_ROW)

static void
remember_choice (HuScreenRow *self)
{
  GdkMonitor *monitor = hu_screen_row_get_monitor (self);
  const char *screen = HU_SCREEN_WINDOW;

  /* Choosing a laptop's only screen must not keep the stage off tomorrow's projector. */
  if (monitor == hu_screen_find (HU_SCREEN_AUTOMATIC, self->teacher))
    screen = HU_SCREEN_AUTOMATIC;
  else if (monitor != NULL)
    screen = hu_screen_get_id (monitor);

  g_settings_set_string (self->settings, "stage-screen", screen);
}

static void
list_screens (HuScreenRow *self)
{
  g_autofree char *screen = g_settings_get_string (self->settings, "stage-screen");
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  GdkMonitor *chosen = hu_screen_find (screen, self->teacher);
  guint n_monitors = g_list_model_get_n_items (self->monitors);
  guint selected = n_monitors;

  for (guint i = 0; i < n_monitors; i++)
    {
      g_autoptr (GdkMonitor) monitor = g_list_model_get_item (self->monitors, i);

      gtk_string_list_take (names, hu_screen_describe (monitor));
      if (monitor == chosen)
        selected = i;
    }
  gtk_string_list_append (names, _ ("In a Window"));

  g_signal_handlers_block_by_func (self, remember_choice, NULL);
  adw_combo_row_set_model (ADW_COMBO_ROW (self), G_LIST_MODEL (names));
  adw_combo_row_set_selected (ADW_COMBO_ROW (self), selected);
  g_signal_handlers_unblock_by_func (self, remember_choice, NULL);
}

static void
hu_screen_row_dispose (GObject *object)
{
  g_clear_object (&HU_SCREEN_ROW (object)->settings);

  G_OBJECT_CLASS (hu_screen_row_parent_class)->dispose (object);
}

static void
hu_screen_row_class_init (HuScreenRowClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = hu_screen_row_dispose;
}

static void
hu_screen_row_init (HuScreenRow *self)
{
  self->monitors = gdk_display_get_monitors (gdk_display_get_default ());
}

void
hu_screen_row_load (HuScreenRow *self, GSettings *settings, GtkWindow *teacher)
{
  self->settings = g_object_ref (settings);
  self->teacher = teacher;

  g_signal_connect (self, "notify::selected", G_CALLBACK (remember_choice), NULL);
  g_signal_connect_object (self->monitors, "items-changed", G_CALLBACK (list_screens), self,
                           G_CONNECT_SWAPPED);
  list_screens (self);
}

GdkMonitor *
hu_screen_row_get_monitor (HuScreenRow *self)
{
  g_autoptr (GdkMonitor) monitor =
    g_list_model_get_item (self->monitors, adw_combo_row_get_selected (ADW_COMBO_ROW (self)));

  /* The display keeps it alive. */
  return monitor;
}
