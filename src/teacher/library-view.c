#include <glib/gi18n.h>

#include "teacher/alert.h"
#include "teacher/file-chooser.h"
#include "teacher/library-view-private.h"
#include "teacher/quiz-row.h"
#include "teacher/template.h"
#include "teacher/wording.h"

/* A GtkListView builds about 200 rows at once, which would hold up the window's first frame. */
#define ROWS_BUILT 200
#define ROWS_PER_FRAME 10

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

AdwToast *
hu_library_view_new_toast (const char *text)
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

  text = g_strdup_printf (_ ("“%s” is in your quizzes"), hu_quiz_item_get_info (item)->title);
  toast = hu_library_view_new_toast (text);
  adw_toast_set_button_label (toast, _ ("_Play"));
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
      g_autofree char *heading = g_strdup_printf (_ ("Could Not Open “%s”"), addition->name);

      hu_alert (addition->view, heading, error);
      return;
    }

  hu_library_filter_clear (addition->view->filter);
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
on_row_activated (HuLibraryView *self, guint position)
{
  g_autoptr (HuQuizItem) item = g_list_model_get_item (G_LIST_MODEL (self->library), position);

  if (!hu_quiz_item_get_info (item)->binned)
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
  if (size >= ROWS_BUILT)
    HU_LIBRARY_VIEW (widget)->admitting = FALSE;
  return size < ROWS_BUILT;
}

static void
admit_rows_gradually (HuLibraryView *self)
{
  gtk_slice_list_model_set_size (self->slice, ROWS_PER_FRAME);
  if (!self->admitting)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), admit_more_rows, NULL, NULL);
  self->admitting = TRUE;
}

static void
on_filter_changed (HuLibraryView *self)
{
  admit_rows_gradually (self);
  hu_library_view_refresh (self);
}

/* The keyboard starts on the first quiz, so that Enter plays it. */
static void
hu_library_view_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (hu_library_view_parent_class)->map (widget);

  if (gtk_root_get_focus (gtk_widget_get_root (widget)) == NULL)
    gtk_widget_child_focus (GTK_WIDGET (HU_LIBRARY_VIEW (widget)->pages), GTK_DIR_TAB_FORWARD);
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

  g_type_ensure (HU_TYPE_LIBRARY_FILTER);
  hu_teacher_set_template (widget_class, "library-view");
  gtk_widget_class_bind_template_child (widget_class, HuLibraryView, toasts);
  gtk_widget_class_bind_template_child (widget_class, HuLibraryView, filter);
  gtk_widget_class_bind_template_child (widget_class, HuLibraryView, empty_bin);
  gtk_widget_class_bind_template_child (widget_class, HuLibraryView, pages);
  gtk_widget_class_bind_template_child (widget_class, HuLibraryView, list);
  gtk_widget_class_bind_template_child (widget_class, HuLibraryView, slice);
  gtk_widget_class_bind_template_child (widget_class, HuLibraryView, error_page);
  gtk_widget_class_bind_template_child (widget_class, HuLibraryView, drop_target);
  gtk_widget_class_bind_template_callback (widget_class, on_drop);
  gtk_widget_class_bind_template_callback (widget_class, on_filter_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);

  hu_library_view_install_actions (widget_class);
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
  on_filter_changed (self);
  g_signal_connect_object (classroom, "library-changed", G_CALLBACK (hu_library_view_refresh), self,
                           G_CONNECT_SWAPPED);
  gtk_slice_list_model_set_model (self->slice, G_LIST_MODEL (self->library));

  return GTK_WIDGET (self);
}

static const char *
choose_page (HuLibraryView *self, const HuLibraryQuery *query)
{
  if (g_list_model_get_n_items (G_LIST_MODEL (self->library)) > 0)
    return "quizzes";
  if (*query->search != '\0' || query->tag != NULL)
    return "no-match";
  return query->binned ? "empty-bin" : "empty";
}

void
hu_library_view_refresh (HuLibraryView *self)
{
  HuLibraryQuery query = hu_library_filter_get_query (self->filter);
  g_autoptr (GError) error = NULL;

  if (hu_library_refresh (self->library, &query, &error))
    {
      const char *page = choose_page (self, &query);

      gtk_stack_set_visible_child_name (self->pages, page);
      gtk_widget_set_visible (self->empty_bin, query.binned && g_str_equal (page, "quizzes"));
      hu_library_filter_set_tags (self->filter, hu_library_get_tags (self->library));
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
  hu_file_chooser_open (GTK_WIDGET (self), HU_FILES_QUIZZES, (HuFileFunc) hu_library_view_add_file);
}

void
hu_library_view_add_file (HuLibraryView *self, GFile *file)
{
  Addition *addition = g_new (Addition, 1);
  char *name = hu_wording_name_file (file);
  g_autofree char *text = g_strdup_printf (_ ("Opening “%s”…"), name);

  *addition = (Addition){ self, name, hu_library_view_new_toast (text) };
  adw_toast_set_timeout (addition->progress, 0);
  adw_toast_overlay_add_toast (self->toasts, g_object_ref (addition->progress));
  hu_library_add_file_async (self->library, file, self->cancellable, on_file_added, addition);
}

void
hu_library_view_focus_search (HuLibraryView *self)
{
  hu_library_filter_focus_search (self->filter);
}
