#include "teacher/notices.h"

#include <glib/gi18n.h>

#include "room/interrupted.h"
#include "teacher/entries-dialog.h"
#include "teacher/interrupted-card.h"
#include "teacher/template.h"
#include "teacher/wording.h"

struct _HuNotices
{
  AdwBin parent_instance;

  HuClassroom *classroom; /* (owned) */
  GHashTable *cards;      /* (owned): from an interrupted game's id to its card */
  gboolean was_busy;
  guint update_source;

  GtkWidget *stage_card;
  GtkLabel *stage_title;
  GtkLabel *stage_detail;
  GtkWidget *entries_card;
  GtkLabel *trouble;
  GtkWidget *interrupted_scroller;
  GtkBox *interrupted;
  GtkWidget *test_card;
};

G_DEFINE_FINAL_TYPE (HuNotices, hu_notices, ADW_TYPE_BIN)

static void
describe_room (HuNotices *self, HuRoom *room)
{
  HuHostView *view = hu_room_get_view (room);
  g_autofree char *title = g_strdup_printf (_ ("On the stage: %s"), view->quiz->title);
  g_autofree char *detail =
    hu_wording_describe_game (view->phase, view->round + 1, view->quiz->questions->len,
                              hu_room_get_counts (room).players, hu_room_get_pin (room));

  gtk_label_set_text (self->stage_title, title);
  gtk_label_set_text (self->stage_detail, detail);
}

static gboolean
has_entries (HuRoom *room)
{
  return room != NULL && hu_entries_dialog_is_needed (hu_room_get_view (room));
}

static void
update (HuNotices *self)
{
  HuRoom *room = hu_classroom_get_room (self->classroom);
  GSettings *settings = hu_classroom_get_settings (self->classroom);
  /* Nothing can be resumed or tested during a game, so nothing else is offered then. */
  gboolean has_games = g_hash_table_size (self->cards) > 0 && !self->was_busy;
  gboolean offers_test =
    g_settings_get_boolean (settings, "offer-phone-test") && room == NULL && !has_games;

  if (room != NULL)
    describe_room (self, room);

  gtk_widget_set_visible (self->stage_card, room != NULL);
  gtk_widget_set_visible (self->entries_card, has_entries (room));
  gtk_widget_set_visible (self->interrupted_scroller, has_games);
  gtk_widget_set_visible (self->test_card, offers_test);
  gtk_widget_set_visible (GTK_WIDGET (self), room != NULL || has_games || offers_test ||
                                               gtk_widget_get_visible (GTK_WIDGET (self->trouble)));
}

static void
catch_up (gpointer data)
{
  HuNotices *self = data;

  self->update_source = 0;
  if (self->was_busy != hu_classroom_is_busy (self->classroom))
    hu_notices_refresh (self);
  else
    update (self);
}

/* A whole class joins in a burst, which should cost one update. */
static void
on_classroom_changed (HuNotices *self)
{
  if (self->update_source == 0)
    self->update_source = g_idle_add_once (catch_up, self);
}

/* A card stays for as long as its game does: this also runs on the click that focuses the window.
 */
static void
show_games (HuNotices *self, GPtrArray *games)
{
  g_autoptr (GHashTable) gone = g_steal_pointer (&self->cards);
  GtkWidget *previous = NULL;
  GHashTableIter iter;
  gpointer card;

  self->cards = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);

  for (guint i = 0; i < games->len; i++)
    {
      const HuGameInfo *game = games->pdata[i];

      card = g_hash_table_lookup (gone, &game->id);
      if (!g_hash_table_remove (gone, &game->id))
        {
          card = hu_interrupted_card_new (self->classroom, game);
          g_signal_connect_swapped (card, "settled", G_CALLBACK (hu_notices_refresh), self);
          gtk_box_insert_child_after (self->interrupted, card, previous);
        }
      g_hash_table_insert (self->cards, g_memdup2 (&game->id, sizeof game->id), card);
      previous = card;
    }

  g_hash_table_iter_init (&iter, gone);
  while (g_hash_table_iter_next (&iter, NULL, &card))
    gtk_box_remove (self->interrupted, card);
}

static void
show_stage (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GtkWindow *stage = hu_classroom_get_stage (HU_NOTICES (widget)->classroom);

  if (stage != NULL)
    gtk_window_present (stage);
}

static void
show_entries (GtkWidget *widget, const char *action, GVariant *parameter)
{
  HuRoom *room = hu_classroom_get_room (HU_NOTICES (widget)->classroom);

  if (has_entries (room))
    gtk_window_present (hu_entries_dialog_new (GTK_WINDOW (gtk_widget_get_root (widget)), room));
}

static void
dismiss_test (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_settings_set_boolean (hu_classroom_get_settings (HU_NOTICES (widget)->classroom),
                          "offer-phone-test", FALSE);
}

static void
hu_notices_finalize (GObject *object)
{
  HuNotices *self = HU_NOTICES (object);

  g_clear_handle_id (&self->update_source, g_source_remove);
  g_hash_table_unref (self->cards);
  g_object_unref (self->classroom);

  G_OBJECT_CLASS (hu_notices_parent_class)->finalize (object);
}

static void
hu_notices_class_init (HuNoticesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hu_notices_finalize;

  hu_teacher_set_template (widget_class, "notices");
  gtk_widget_class_bind_template_child (widget_class, HuNotices, stage_card);
  gtk_widget_class_bind_template_child (widget_class, HuNotices, stage_title);
  gtk_widget_class_bind_template_child (widget_class, HuNotices, stage_detail);
  gtk_widget_class_bind_template_child (widget_class, HuNotices, entries_card);
  gtk_widget_class_bind_template_child (widget_class, HuNotices, trouble);
  gtk_widget_class_bind_template_child (widget_class, HuNotices, interrupted_scroller);
  gtk_widget_class_bind_template_child (widget_class, HuNotices, interrupted);
  gtk_widget_class_bind_template_child (widget_class, HuNotices, test_card);

  gtk_widget_class_install_action (widget_class, "notices.show-stage", NULL, show_stage);
  gtk_widget_class_install_action (widget_class, "notices.show-entries", NULL, show_entries);
  gtk_widget_class_install_action (widget_class, "notices.dismiss-test", NULL, dismiss_test);
}

static void
hu_notices_init (HuNotices *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->cards = g_hash_table_new (g_int64_hash, g_int64_equal);
}

GtkWidget *
hu_notices_new (HuClassroom *classroom)
{
  HuNotices *self = g_object_new (HU_TYPE_NOTICES, NULL);

  self->classroom = g_object_ref (classroom);

  g_signal_connect_object (classroom, "changed", G_CALLBACK (on_classroom_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (hu_classroom_get_settings (classroom), "changed::offer-phone-test",
                           G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  hu_notices_refresh (self);
  return GTK_WIDGET (self);
}

void
hu_notices_refresh (HuNotices *self)
{
  HuStore *store = hu_host_get_store (hu_classroom_get_host (self->classroom));
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) games = hu_interrupted_list (store, &error);

  if (games != NULL)
    {
      show_games (self, games);
    }
  else
    {
      g_prefix_error (&error, _ ("Could not look for interrupted games: "));
      gtk_label_set_text (self->trouble, error->message);
    }

  gtk_widget_set_visible (GTK_WIDGET (self->trouble), games == NULL);
  self->was_busy = hu_classroom_is_busy (self->classroom);
  update (self);
}
