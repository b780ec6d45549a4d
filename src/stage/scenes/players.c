#include "base/name.h"
#include "stage/parts/player-row.h"
#include "stage/scenes/scenes.h"
#include "stage/template.h"
#include "stage/wording.h"
#include "widgets/fit-label.h"

G_DECLARE_FINAL_TYPE (HuPlayersScene, hu_players_scene, HU, PLAYERS_SCENE, HuScene)

struct _HuPlayersScene
{
  HuScene parent_instance;

  HuFitLabel *count;
  GtkEditable *search;
  GtkFilterListModel *matches;
  GtkStringList *seats; /* only grows, so that no row moves under a second click on Remove */

  HuRoom *room;    /* (owned) */
  GPtrArray *rows; /* (owned) (element-type HuPlayerRow): those that show a seat */
  guint n_seats;
};

G_DEFINE_FINAL_TYPE (HuPlayersScene, hu_players_scene, HU_TYPE_SCENE)

static guint
get_seat (gpointer item)
{
  return (guint) g_ascii_strtoull (gtk_string_object_get_string (item), NULL, 10);
}

static gboolean
name_contains (gpointer item, gpointer data)
{
  HuPlayersScene *self = data;
  g_autofree char *wanted = hu_name_to_key (gtk_editable_get_text (self->search));
  g_autofree char *key = NULL;
  HuPlayer player;

  if (!hu_room_get_player (self->room, get_seat (item), &player))
    return FALSE;

  key = hu_name_to_key (player.name);
  return strstr (key, wanted) != NULL;
}

static void
on_search_changed (HuPlayersScene *self)
{
  g_autoptr (GtkCustomFilter) filter = NULL;

  if (*gtk_editable_get_text (self->search) != '\0')
    filter = gtk_custom_filter_new (name_contains, self, NULL);
  gtk_filter_list_model_set_filter (self->matches, GTK_FILTER (filter));
}

static void
on_setup (HuPlayersScene *self, GtkListItem *item)
{
  gtk_list_item_set_activatable (item, FALSE);
  gtk_list_item_set_child (item, g_object_new (HU_TYPE_PLAYER_ROW, NULL));
}

static void
on_bind (HuPlayersScene *self, GtkListItem *item)
{
  HuPlayerRow *row = HU_PLAYER_ROW (gtk_list_item_get_child (item));

  hu_player_row_set_seat (row, get_seat (gtk_list_item_get_item (item)));
  hu_player_row_refresh (row, self->room);
  g_ptr_array_add (self->rows, g_object_ref (row));
}

static void
on_unbind (HuPlayersScene *self, GtkListItem *item)
{
  g_ptr_array_remove_fast (self->rows, gtk_list_item_get_child (item));
}

static void
add_new_seats (HuPlayersScene *self)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) added = NULL;

  for (HuPlayer player; self->n_seats < hu_room_get_n_seats (self->room); self->n_seats++)
    if (hu_room_get_player (self->room, self->n_seats, &player))
      {
        g_autofree char *seat = g_strdup_printf ("%u", self->n_seats);

        g_strv_builder_add (builder, seat);
      }

  added = g_strv_builder_end (builder);
  gtk_string_list_splice (self->seats, g_list_model_get_n_items (G_LIST_MODEL (self->seats)), 0,
                          (const char *const *) added);
}

static void
show_counts (HuScene *scene, const HuCounts *counts)
{
  HuPlayersScene *self = HU_PLAYERS_SCENE (scene);

  hu_fit_label_take_text (self->count, hu_word_players (counts->players));
  for (guint i = 0; i < self->rows->len; i++)
    hu_player_row_refresh (self->rows->pdata[i], self->room);
  add_new_seats (self);
}

/* Otherwise the letters of a name would be taken for the stage's keys. */
static void
focus_search (HuPlayersScene *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
}

static void
hu_players_scene_finalize (GObject *object)
{
  HuPlayersScene *self = HU_PLAYERS_SCENE (object);

  g_clear_object (&self->room);
  g_ptr_array_unref (self->rows);

  G_OBJECT_CLASS (hu_players_scene_parent_class)->finalize (object);
}

static void
hu_players_scene_class_init (HuPlayersSceneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  HuSceneClass *scene_class = HU_SCENE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hu_players_scene_finalize;
  scene_class->show_counts = show_counts;

  hu_template_set (widget_class, "players");
  gtk_widget_class_bind_template_child (widget_class, HuPlayersScene, count);
  gtk_widget_class_bind_template_child (widget_class, HuPlayersScene, search);
  gtk_widget_class_bind_template_child (widget_class, HuPlayersScene, matches);
  gtk_widget_class_bind_template_child (widget_class, HuPlayersScene, seats);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_unbind);
}

static void
hu_players_scene_init (HuPlayersScene *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->rows = g_ptr_array_new_with_free_func (g_object_unref);
  g_signal_connect (self, "resumed", G_CALLBACK (focus_search), NULL);
}

HuScene *
hu_players_scene_new (HuRoom *room)
{
  HuPlayersScene *self = g_object_new (hu_players_scene_get_type (), NULL);

  self->room = g_object_ref (room);
  return HU_SCENE (self);
}
