#include "teacher/entries-dialog.h"

#include "teacher/entry-row.h"
#include "teacher/template.h"

struct _HuEntriesDialog
{
  AdwWindow parent_instance;

  GtkListBox *list;
  AdwToastOverlay *toasts;

  HuRoom *room; /* (owned) */
  guint round;
  gboolean holds_result;
};

G_DEFINE_FINAL_TYPE (HuEntriesDialog, hu_entries_dialog, ADW_TYPE_WINDOW)

gboolean
hu_entries_dialog_is_needed (const HuHostView *view)
{
  return view->entries != NULL && view->entries->len > 0;
}

static gboolean
send_command (HuEntriesDialog *self, HuCommandType type, const char *entry)
{
  g_autoptr (GError) error = NULL;

  if (!hu_room_command (self->room, &(HuCommand){ type, .name = entry }, &error))
    adw_toast_overlay_add_toast (self->toasts, adw_toast_new (error->message));
  return error == NULL;
}

/* Rows are reused, so that striking one out moves neither the focus nor the scroll position. */
static void
list_entries (HuEntriesDialog *self, const GArray *entries)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (self->list, (int) entries->len)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));

  for (guint i = 0; i < entries->len; i++)
    {
      row = gtk_list_box_get_row_at_index (self->list, (int) i);
      if (row == NULL)
        {
          row = g_object_new (HU_TYPE_ENTRY_ROW, NULL);
          gtk_list_box_append (self->list, GTK_WIDGET (row));
        }
      hu_entry_row_show (HU_ENTRY_ROW (row), &g_array_index (entries, HuEntry, i));
    }
}

static void
follow_view (HuEntriesDialog *self)
{
  const HuHostView *view = hu_room_get_view (self->room);

  if (!hu_entries_dialog_is_needed (view) || view->round != self->round)
    {
      gtk_window_close (GTK_WINDOW (self));
      return;
    }

  list_entries (self, view->entries);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "entries.reveal", view->covered);
}

static void
strike (GtkWidget *widget, const char *action, GVariant *entry)
{
  send_command (HU_ENTRIES_DIALOG (widget), HU_COMMAND_STRIKE, g_variant_get_string (entry, NULL));
}

static void
unstrike (GtkWidget *widget, const char *action, GVariant *entry)
{
  send_command (HU_ENTRIES_DIALOG (widget), HU_COMMAND_UNSTRIKE,
                g_variant_get_string (entry, NULL));
}

static void
reveal (GtkWidget *widget, const char *action, GVariant *parameter)
{
  if (send_command (HU_ENTRIES_DIALOG (widget), HU_COMMAND_UNCOVER, NULL))
    gtk_window_close (GTK_WINDOW (widget));
}

static gboolean
hu_entries_dialog_close_request (GtkWindow *window)
{
  HuEntriesDialog *self = HU_ENTRIES_DIALOG (window);

  g_signal_handlers_disconnect_by_data (self->room, self);
  /* Going on would also overrule the pause for phones, and run the clock for nobody. */
  if (self->holds_result && !(hu_room_get_view (self->room)->paused & HU_PAUSED_FOR_PHONES))
    hu_room_command (self->room, &(HuCommand){ HU_COMMAND_CONTINUE }, NULL);
  return GDK_EVENT_PROPAGATE;
}

static void
hu_entries_dialog_finalize (GObject *object)
{
  g_object_unref (HU_ENTRIES_DIALOG (object)->room);

  G_OBJECT_CLASS (hu_entries_dialog_parent_class)->finalize (object);
}

static void
hu_entries_dialog_class_init (HuEntriesDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hu_entries_dialog_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = hu_entries_dialog_close_request;

  hu_teacher_set_template (widget_class, "entries-dialog");
  gtk_widget_class_bind_template_child (widget_class, HuEntriesDialog, list);
  gtk_widget_class_bind_template_child (widget_class, HuEntriesDialog, toasts);

  gtk_widget_class_install_action (widget_class, "entries.strike", "s", strike);
  gtk_widget_class_install_action (widget_class, "entries.unstrike", "s", unstrike);
  gtk_widget_class_install_action (widget_class, "entries.reveal", NULL, reveal);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
hu_entries_dialog_init (HuEntriesDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
hu_entries_dialog_new (GtkWindow *parent, HuRoom *room)
{
  HuEntriesDialog *self = g_object_new (HU_TYPE_ENTRIES_DIALOG, "transient-for", parent, NULL);
  const HuHostView *view = hu_room_get_view (room);

  self->room = g_object_ref (room);
  self->round = view->round;
  g_signal_connect_object (room, "view-changed", G_CALLBACK (follow_view), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (room, "closed", G_CALLBACK (gtk_window_destroy), self,
                           G_CONNECT_SWAPPED);
  follow_view (self);

  if (view->duration_ms != HU_UNTIMED && !(view->paused & HU_PAUSED_BY_TEACHER))
    self->holds_result = send_command (self, HU_COMMAND_PAUSE, NULL);
  return GTK_WINDOW (self);
}
