/* The only user of AdwMessageDialog, which later versions of libadwaita replace. */

#include "widgets/confirm.h"

typedef struct
{
  HuChoiceFunc chosen;
  gpointer data;
} Reply;

static void
on_response (AdwMessageDialog *dialog, const char *id, Reply *reply)
{
  /* Closing the dialog from within the callback would answer a second time. */
  HuChoiceFunc chosen = reply->chosen;

  reply->chosen = NULL;
  if (chosen != NULL)
    chosen (id, reply->data);
}

static void
free_reply (gpointer reply, GClosure *closure)
{
  g_free (reply);
}

/* A presenter's clicker has no Escape. */
static void
add_clicker_escape (GtkWidget *dialog)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut (
    GTK_SHORTCUT_CONTROLLER (keys), gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Page_Down, 0),
                                                      gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (dialog, keys);
}

void
hu_confirm (GtkWindow *parent,
            const char *heading,
            const char *body,
            const HuChoice *choices,
            guint n_choices,
            HuChoiceFunc chosen,
            gpointer data)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, heading, body));
  Reply reply = { chosen, data };

  g_assert (n_choices > 0);

  for (guint i = 0; i < n_choices; i++)
    {
      adw_message_dialog_add_response (dialog, choices[i].id, choices[i].label);
      adw_message_dialog_set_response_appearance (dialog, choices[i].id, choices[i].appearance);
      if (i == 0 || choices[i].appearance == ADW_RESPONSE_SUGGESTED)
        adw_message_dialog_set_default_response (dialog, choices[i].id);
    }
  adw_message_dialog_set_close_response (dialog, choices[0].id);

  g_signal_connect_data (dialog, "response", G_CALLBACK (on_response),
                         g_memdup2 (&reply, sizeof reply), free_reply, G_CONNECT_DEFAULT);
  add_clicker_escape (GTK_WIDGET (dialog));
  gtk_window_set_destroy_with_parent (GTK_WINDOW (dialog), TRUE);
  gtk_window_present (GTK_WINDOW (dialog));
}
