/* The only user of GtkFileChooserNative, which later versions of GTK replace. */

#include "teacher/file-chooser.h"

#include <glib/gi18n.h>

typedef struct
{
  GtkFileChooserNative *dialog; /* (owned) */
  GtkWidget *widget;            /* (unowned) */
  HuFileFunc chosen;
} Request;

static void
finish_request (Request *request)
{
  g_signal_handlers_disconnect_by_data (request->widget, request);
  gtk_native_dialog_destroy (GTK_NATIVE_DIALOG (request->dialog));
  g_object_unref (request->dialog);
  g_free (request);
}

static void
on_response (Request *request, int response)
{
  if (response == GTK_RESPONSE_ACCEPT)
    {
      g_autoptr (GListModel) files =
        gtk_file_chooser_get_files (GTK_FILE_CHOOSER (request->dialog));

      for (guint i = 0; i < g_list_model_get_n_items (files); i++)
        {
          g_autoptr (GFile) file = g_list_model_get_item (files, i);

          request->chosen (request->widget, file);
        }
    }
  finish_request (request);
}

static void
add_filter (GtkFileChooser *chooser, const char *name, const char *suffixes)
{
  g_auto (GStrv) list = g_strsplit (suffixes, " ", -1);
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, name);
  for (char **suffix = list; *suffix != NULL; suffix++)
    gtk_file_filter_add_suffix (filter, *suffix);
  if (*list == NULL)
    gtk_file_filter_add_pattern (filter, "*");
  gtk_file_chooser_add_filter (chooser, filter);
}

void
hu_file_chooser_open (GtkWidget *widget, HuFiles wanted, HuFileFunc chosen)
{
  static const struct
  {
    const char *title;
    const char *filter;
    const char *suffixes;
  } sorts[] = {
    { N_ ("Open Quiz File"), N_ ("Quiz Files"), "json" },
    { N_ ("Choose a Picture"), N_ ("Pictures"), "png jpg jpeg gif webp bmp" },
    { N_ ("Choose an Audio Clip"), N_ ("Audio"), "mp3 m4a ogg oga opus flac wav" },
  };
  GtkFileChooserNative *dialog =
    gtk_file_chooser_native_new (_ (sorts[wanted].title), GTK_WINDOW (gtk_widget_get_root (widget)),
                                 GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
  Request *request = g_new (Request, 1);

  *request = (Request){ dialog, widget, chosen };

  add_filter (GTK_FILE_CHOOSER (dialog), _ (sorts[wanted].filter), sorts[wanted].suffixes);
  add_filter (GTK_FILE_CHOOSER (dialog), _ ("All Files"), "");
  gtk_file_chooser_set_select_multiple (GTK_FILE_CHOOSER (dialog), wanted == HU_FILES_QUIZZES);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);

  g_signal_connect_swapped (dialog, "response", G_CALLBACK (on_response), request);
  g_signal_connect_swapped (widget, "unrealize", G_CALLBACK (finish_request), request);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
}
