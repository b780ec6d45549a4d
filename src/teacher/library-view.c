#include "teacher/library-view.h"

#include <glib/gi18n.h>

#include "teacher/alert.h"
#include "teacher/file-chooser.h"
#include "teacher/library.h"
#include "teacher/play-dialog.h"
#include "teacher/quiz-row.h"
#include "teacher/template.h"
#include "teacher/wording.h"
#include "widgets/confirm.h"

/* A GtkListView builds about 200 rows at once, which would hold up the window's first frame. */
#define ROWS_BUILT 200
#define ROWS_PER_FRAME 10

struct _HuLibraryView
{
  AdwBin parent_instance;

  HuClassroom *classroom;    /* (owned) */
  HuLibrary *library;        /* (owned) */
  GCancellable *cancellable; /* (owned) */

  AdwToastOverlay *toasts;
  GtkStack *pages;
  GtkWidget *list;
  GtkSliceListModel *slice;
  AdwStatusPage *error_page;
  GtkDropTarget *drop_target;
};

G_DEFINE_FINAL_TYPE (HuLibraryView, hu_library_view, ADW_TYPE_BIN)

typedef struct
{
  HuLibraryView *view; /* (unowned): gone once the addition is cancelled */
  char *name;          /* (owned) */
  AdwToast *progress;  /* (owned) */
} Addition;

static void
addition_free (Addition *addition)
{
  g_object_unref (addition->progress);
  g_free (addition->name);
  g_free (addition);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Addition, addition_free)

static AdwToast *
new_plain_toast (const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  return adw_toast_new (markup);
}

static void
announce_quiz (HuLibraryView *self, gint64 id)
{
  guint position = hu_library_find (self->library, id);
  g_autoptr (HuQuizItem) item = g_list_model_get_item (G_LIST_MODEL (self->library), position);
  g_autofree char *text = NULL;
  AdwToast *toast;

  if (item == NULL)
    return;

  text = g_strdup_printf (_("“%s” is in your quizzes"), hu_quiz_item_get_info (item)->title);
  toast = new_plain_toast (text);
  adw_toast_set_button_label (toast, _("_Play"));
  adw_toast_set_action_name (toast, "library.play");
  adw_toast_set_action_target (toast, "x", id);
  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
  adw_toast_overlay_add_toast (self->toasts, toast);
  gtk_widget_activate_action (self->list, "list.scroll-to-item", "u", position);
}

static void
on_file_added (GObject *library, GAsyncResult *result, gpointer data)
{
  g_autoptr (Addition) addition = data;
  g_autoptr (GError) error = NULL;
  gint64 id = hu_library_add_file_finish (HU_LIBRARY (library), result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  adw_toast_dismiss (addition->progress);

  if (id == 0)
    {
      g_autofree char *heading = g_strdup_printf (_("Could Not Open “%s”"), addition->name);

      hu_alert (addition->view, heading, error);
      return;
    }

  hu_library_view_refresh (addition->view);
  announce_quiz (addition->view, id);
}

static gboolean
on_drop (HuLibraryView *self, const GValue *files)
{
  for (GSList *link = g_value_get_boxed (files); link != NULL; link = link->next)
    hu_library_view_add_file (self, link->data);
  return TRUE;
}

static void
on_busy_reply (const char *choice, gpointer classroom)
{
  if (g_str_equal (choice, "show") && hu_classroom_get_stage (classroom) != NULL)
    gtk_window_present (hu_classroom_get_stage (classroom));
}

static void
play (GtkWidget *widget, const char *action, GVariant *id)
{
  HuLibraryView *self = HU_LIBRARY_VIEW (widget);
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (widget));
  HuStore *store = hu_host_get_store (hu_classroom_get_host (self->classroom));
  g_autoptr (GError) error = NULL;
  g_autoptr (HuQuiz) quiz = NULL;

  if (hu_classroom_is_busy (self->classroom))
    {
      const HuChoice choices[] = {
        { "close", _("_Close") },
          { "show", _("_Show Stage"), ADW_RESPONSE_SUGGESTED },
        };

      hu_confirm (window, _("A Game Is Already on the Stage"),
                             _("Finish, end or cancel it there before you play another."), choices,
                                G_N_ELEMENTS (choices), on_busy_reply, self->classroom);
      return;
    }

  quiz = hu_store_load_quiz (store, g_variant_get_int64 (id), &error);
  if (quiz != NULL)
    gtk_window_present (hu_play_dialog_new (window, self->classroom, quiz));
  else
    hu_alert (self, _("Could Not Open the Quiz"), error);
}

static void
open_file (GtkWidget *widget, const char *action, GVariant *parameter)
{
  hu_library_view_choose_file (HU_LIBRARY_VIEW (widget));
}

static void
on_row_activated (HuLibraryView *self, guint position)
{
  g_autoptr (HuQuizItem) item = g_list_model_get_item (G_LIST_MODEL (self->library), position);

  gtk_widget_activate_action (GTK_WIDGET (self), "library.play", "x",
                              hu_quiz_item_get_info (item)->id);
}

static void
set_up_row (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, hu_quiz_row_new ());
}

static void
bind_row (GtkListItemFactory *factory, GtkListItem *item)
{
  hu_quiz_row_show (HU_QUIZ_ROW (gtk_list_item_get_child (item)),
                    hu_quiz_item_get_info (gtk_list_item_get_item (item)));
}

static gboolean
admit_more_rows (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  GtkSliceListModel *slice = HU_LIBRARY_VIEW (widget)->slice;
  guint size = gtk_slice_list_model_get_size (slice) + ROWS_PER_FRAME;

  gtk_slice_list_model_set_size (slice, size < ROWS_BUILT ? size : G_MAXINT);
  return size < ROWS_BUILT;
}

/* The keyboard starts on the first quiz, so that Enter plays it. */
static void
hu_library_view_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (hu_library_view_parent_class)->map (widget);

  if (gtk_root_get_focus (gtk_widget_get_root (widget)) == NULL)
    gtk_widget_child_focus (widget, GTK_DIR_TAB_FORWARD);
}

/* Without a window there is nowhere to tell how an addition went. */
static void
hu_library_view_unroot (GtkWidget *widget)
{
  g_cancellable_cancel (HU_LIBRARY_VIEW (widget)->cancellable);

  GTK_WIDGET_CLASS (hu_library_view_parent_class)->unroot (widget);
}

static void
hu_library_view_finalize (GObject *object)
{
  HuLibraryView *self = HU_LIBRARY_VIEW (object);

  g_object_unref (self->cancellable);
  g_object_unref (self->library);
  g_object_unref (self->classroom);

  G_OBJECT_CLASS (hu_library_view_parent_class)->finalize (object);
}

static void
hu_library_view_class_init (HuLibraryViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hu_library_view_finalize;
  widget_class->map = hu_library_view_map;
  widget_class->unroot = hu_library_view_unroot;

  hu_teacher_set_template (widget_class, "library-view");
  gtk_widget_class_bind_template_child (widget_class, HuLibraryView, toasts);
  gtk_widget_class_bind_template_child (widget_class, HuLibraryView, pages);
  gtk_widget_class_bind_template_child (widget_class, HuLibraryView, list);
  gtk_widget_class_bind_template_child (widget_class, HuLibraryView, slice);
  gtk_widget_class_bind_template_child (widget_class, HuLibraryView, error_page);
  gtk_widget_class_bind_template_child (widget_class, HuLibraryView, drop_target);
  gtk_widget_class_bind_template_callback (widget_class, on_drop);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);

  gtk_widget_class_install_action (widget_class, "library.play", "x", play);
  gtk_widget_class_install_action (widget_class, "library.open-file", NULL, open_file);
}

static void
hu_library_view_init (HuLibraryView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drop_target_set_gtypes (self->drop_target, (GType[]){ GDK_TYPE_FILE_LIST }, 1);
  self->cancellable = g_cancellable_new ();
}

GtkWidget *
hu_library_view_new (HuClassroom *classroom)
{
  HuLibraryView *self = g_object_new (HU_TYPE_LIBRARY_VIEW, NULL);

  self->classroom = g_object_ref (classroom);
  self->library = hu_library_new (hu_host_get_store (hu_classroom_get_host (classroom)));
  hu_library_view_refresh (self);
  gtk_slice_list_model_set_size (self->slice, ROWS_PER_FRAME);
  gtk_slice_list_model_set_model (self->slice, G_LIST_MODEL (self->library));
  gtk_widget_add_tick_callback (GTK_WIDGET (self), admit_more_rows, NULL, NULL);
  return GTK_WIDGET (self);
}

void
hu_library_view_refresh (HuLibraryView *self)
{
  g_autoptr (GError) error = NULL;

  if (hu_library_refresh (self->library, &error))
    {
      gboolean empty = g_list_model_get_n_items (G_LIST_MODEL (self->library)) == 0;

      gtk_stack_set_visible_child_name (self->pages, empty ? "empty" : "quizzes");
    }
  else
    {
      g_autofree char *markup = g_markup_escape_text (error->message, -1);

      adw_status_page_set_description (self->error_page, markup);
      gtk_stack_set_visible_child_name (self->pages, "error");
    }
}

void
hu_library_view_choose_file (HuLibraryView *self)
{
  hu_file_chooser_open (GTK_WIDGET (self), (HuFileFunc) hu_library_view_add_file);
}

void
hu_library_view_add_file (HuLibraryView *self, GFile *file)
{
  Addition *addition = g_new (Addition, 1);
  char *name = hu_wording_name_file (file);
  g_autofree char *text = g_strdup_printf (_("Opening “%s”…"), name);

  *addition = (Addition){ self, name, new_plain_toast (text) };
  adw_toast_set_timeout (addition->progress, 0);
  adw_toast_overlay_add_toast (self->toasts, g_object_ref (addition->progress));
  hu_library_add_file_async (self->library, file, self->cancellable, on_file_added, addition);
}
