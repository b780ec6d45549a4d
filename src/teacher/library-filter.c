#include "teacher/library-filter.h"

#include <glib/gi18n.h>

#include "teacher/template.h"

/* The menu has these two, and then the tags. */
enum
{
  SHELF_ALL,
  SHELF_BIN,
  SHELF_FIRST_TAG,
};

#define MAX_TAG_LABEL_CHARACTERS 16

struct _HuLibraryFilter
{
  AdwBin parent_instance;

  GtkEditable *search;
  GtkDropDown *shelf;
  GtkStringList *shelves;
  GtkDropDown *order;

  GStrv tags; /* (owned) */
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (HuLibraryFilter, hu_library_filter, ADW_TYPE_BIN)

static void
emit_changed (HuLibraryFilter *self)
{
  if (!self->updating)
    g_signal_emit_by_name (self, "changed");
}

HuLibraryQuery
hu_library_filter_get_query (HuLibraryFilter *self)
{
  guint shelf = gtk_drop_down_get_selected (self->shelf);

  return (HuLibraryQuery){
    .search = gtk_editable_get_text (self->search),
    .tag = shelf >= SHELF_FIRST_TAG ? self->tags[shelf - SHELF_FIRST_TAG] : NULL,
    .binned = shelf == SHELF_BIN,
    .by_title = gtk_drop_down_get_selected (self->order) > 0,
  };
}

/* The menu's button is as wide as its label, and would push the window wider. */
static char *
shorten (const char *tag)
{
  g_autofree char *start =
    g_utf8_substring (tag, 0, MIN (g_utf8_strlen (tag, -1), MAX_TAG_LABEL_CHARACTERS));

  return g_strconcat (start, g_str_equal (start, tag) ? "" : "…", NULL);
}

void
hu_library_filter_set_tags (HuLibraryFilter *self, const char *const *tags)
{
  g_autofree char *chosen = g_strdup (hu_library_filter_get_query (self).tag);
  guint shelf = chosen != NULL ? SHELF_ALL : gtk_drop_down_get_selected (self->shelf);

  if (g_strv_equal ((const char *const *) self->tags, tags))
    return;

  self->updating = TRUE;
  gtk_string_list_splice (self->shelves, SHELF_FIRST_TAG, g_strv_length (self->tags), NULL);
  g_strfreev (self->tags);
  self->tags = g_strdupv ((GStrv) tags);
  for (guint i = 0; tags[i] != NULL; i++)
    {
      gtk_string_list_take (self->shelves, shorten (tags[i]));
      if (g_strcmp0 (tags[i], chosen) == 0)
        shelf = SHELF_FIRST_TAG + i;
    }
  gtk_drop_down_set_selected (self->shelf, shelf);
  self->updating = FALSE;

  if (chosen != NULL && shelf == SHELF_ALL)
    emit_changed (self);
}

void
hu_library_filter_clear (HuLibraryFilter *self)
{
  if (*gtk_editable_get_text (self->search) != '\0')
    gtk_editable_set_text (self->search, "");
  gtk_drop_down_set_selected (self->shelf, SHELF_ALL);
}

void
hu_library_filter_focus_search (HuLibraryFilter *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
}

static void
hu_library_filter_finalize (GObject *object)
{
  g_strfreev (HU_LIBRARY_FILTER (object)->tags);

  G_OBJECT_CLASS (hu_library_filter_parent_class)->finalize (object);
}

static void
hu_library_filter_class_init (HuLibraryFilterClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hu_library_filter_finalize;
  g_signal_new ("changed", HU_TYPE_LIBRARY_FILTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);

  hu_teacher_set_template (widget_class, "library-filter");
  gtk_widget_class_bind_template_child (widget_class, HuLibraryFilter, search);
  gtk_widget_class_bind_template_child (widget_class, HuLibraryFilter, shelf);
  gtk_widget_class_bind_template_child (widget_class, HuLibraryFilter, shelves);
  gtk_widget_class_bind_template_child (widget_class, HuLibraryFilter, order);
  gtk_widget_class_bind_template_callback (widget_class, emit_changed);
}

static void
hu_library_filter_init (HuLibraryFilter *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->tags = g_new0 (char *, 1);
  gtk_string_list_splice (self->shelves, 0, 0, (const char *[]){ _ ("All"), _ ("Bin"), NULL });
}
