#include "app/application.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

#include "app/settings.h"
#include "config.h"
#include "teacher/editor/editor.h"
#include "teacher/failure-window.h"
#include "teacher/next-quiz-dialog.h"
#include "teacher/screens.h"
#include "teacher/window.h"
#include "widgets/confirm.h"

static const int quit_signals[] = { SIGHUP, SIGINT, SIGTERM };

struct _HuApplication
{
  AdwApplication parent_instance;

  HuHost *host;           /* (owned) (nullable): NULL until the library has opened */
  HuRoom *given_room;     /* (unowned) (nullable) */
  HuClassroom *classroom; /* (owned) (nullable) */
  GtkWindow *window;      /* (weak) (nullable): a HuWindow, or else a HuFailureWindow */
  guint signal_sources[G_N_ELEMENTS (quit_signals)];
};

G_DEFINE_FINAL_TYPE (HuApplication, hu_application, ADW_TYPE_APPLICATION)

static void
pick_next_quiz (HuClassroom *classroom)
{
  gtk_window_present (hu_next_quiz_dialog_new (classroom));
}

static void
open_classroom (HuApplication *self)
{
  g_autoptr (GSettings) settings = hu_settings_new ();

  self->classroom = hu_classroom_new (GTK_APPLICATION (self), settings, self->host);
  g_signal_connect (self->classroom, "play-another", G_CALLBACK (pick_next_quiz), NULL);
}

static void
show_given_room (HuApplication *self)
{
  g_autofree char *screen = NULL;

  open_classroom (self);
  screen = g_settings_get_string (hu_classroom_get_settings (self->classroom), "stage-screen");
  hu_classroom_show_room (self->classroom, self->given_room, hu_screen_find (screen, NULL));
}

static GtkWindow *
create_window (HuApplication *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (HuStore) store = hu_store_open (NULL, &error);

  if (store == NULL)
    return hu_failure_window_new (GTK_APPLICATION (self), error);

  self->host = hu_host_new (store);
  open_classroom (self);
  return GTK_WINDOW (hu_window_new (GTK_APPLICATION (self), self->classroom));
}

static void
show_window (HuApplication *self)
{
  GtkWindow *previous = self->window;

  if (self->classroom == NULL)
    g_set_weak_pointer (&self->window, create_window (self));

  gtk_window_present (self->window);
  if (previous != NULL && previous != self->window)
    gtk_window_destroy (previous);
}

static void
retry (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_application_activate (self);
}

static HuEditor *
find_editor (HuApplication *self, gboolean only_in_trouble)
{
  for (GList *link = gtk_application_get_windows (GTK_APPLICATION (self)); link != NULL;
       link = link->next)
    if (HU_IS_EDITOR (link->data) && (!only_in_trouble || hu_editor_is_in_trouble (link->data)))
      return link->data;
  return NULL;
}

static void
on_quit_reply (const char *choice, gpointer self)
{
  if (g_str_equal (choice, "quit"))
    g_application_quit (self);
}

static void
quit (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  HuApplication *self = data;
  HuEditor *unsaved = find_editor (self, TRUE);
  const HuChoice choices[] = {
    { "stay", _ ("_Keep Playing") },
    { "quit", _ ("_Quit"), ADW_RESPONSE_DESTRUCTIVE },
  };

  /* Closing it asks what is to become of the changes. */
  if (unsaved != NULL)
    {
      gtk_window_present (GTK_WINDOW (unsaved));
      gtk_window_close (GTK_WINDOW (unsaved));
      return;
    }

  if (self->classroom == NULL || !hu_classroom_is_busy (self->classroom))
    {
      g_application_quit (G_APPLICATION (self));
      return;
    }

  hu_confirm (
    gtk_application_get_active_window (GTK_APPLICATION (self)), _ ("Quit During a Game?"),
    _ ("The phones will be disconnected. Every answer so far is saved, and you can resume "
       "the game the next time you open Hands Up."),
    choices, G_N_ELEMENTS (choices), on_quit_reply, self);
}

static gboolean
on_quit_signal (gpointer self)
{
  g_application_quit (self);
  return G_SOURCE_CONTINUE;
}

static void
hu_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = { { "quit", quit }, { "retry", retry } };
  HuApplication *self = HU_APPLICATION (application);

  G_APPLICATION_CLASS (hu_application_parent_class)->startup (application);

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  gtk_application_set_accels_for_action (GTK_APPLICATION (self), "app.quit",
                                         (const char *[]){ "<Control>q", NULL });

  for (guint i = 0; i < G_N_ELEMENTS (quit_signals); i++)
    self->signal_sources[i] = g_unix_signal_add (quit_signals[i], on_quit_signal, self);
}

static void
hu_application_activate (GApplication *application)
{
  HuApplication *self = HU_APPLICATION (application);

  if (self->given_room == NULL)
    show_window (self);
  else if (self->classroom == NULL)
    show_given_room (self);
}

static void
hu_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  HuApplication *self = HU_APPLICATION (application);

  show_window (self);
  for (int i = 0; i < n_files && HU_IS_WINDOW (self->window); i++)
    hu_window_offer_file (HU_WINDOW (self->window), files[i]);
}

/* Quit, the signals and the end of the desktop session all lead here. */
static void
hu_application_shutdown (GApplication *application)
{
  HuApplication *self = HU_APPLICATION (application);

  for (HuEditor *editor; (editor = find_editor (self, FALSE)) != NULL;)
    hu_editor_finish (editor);
  if (self->window != NULL)
    gtk_window_destroy (self->window);
  if (self->classroom != NULL)
    hu_classroom_close (self->classroom);

  for (guint i = 0; i < G_N_ELEMENTS (quit_signals); i++)
    g_clear_handle_id (&self->signal_sources[i], g_source_remove);

  G_APPLICATION_CLASS (hu_application_parent_class)->shutdown (application);
}

static void
hu_application_finalize (GObject *object)
{
  HuApplication *self = HU_APPLICATION (object);

  g_clear_weak_pointer (&self->window);
  g_clear_object (&self->classroom);
  g_clear_object (&self->host);

  G_OBJECT_CLASS (hu_application_parent_class)->finalize (object);
}

static void
hu_application_class_init (HuApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hu_application_finalize;
  application_class->startup = hu_application_startup;
  application_class->activate = hu_application_activate;
  application_class->open = hu_application_open;
  application_class->shutdown = hu_application_shutdown;
}

static void
hu_application_init (HuApplication *self)
{
}

static HuApplication *
create (GApplicationFlags flags)
{
  return g_object_new (HU_TYPE_APPLICATION, "application-id", HU_APP_ID, "flags", flags,
                       "register-session", TRUE, NULL);
}

GApplication *
hu_application_new (void)
{
  return G_APPLICATION (create (G_APPLICATION_HANDLES_OPEN));
}

GApplication *
hu_application_new_for_room (HuHost *host, HuRoom *room)
{
  HuApplication *self = create (G_APPLICATION_NON_UNIQUE);

  self->host = g_object_ref (host);
  self->given_room = room;
  return G_APPLICATION (self);
}
