#include "stage/parts/request-bar.h"

#include <glib/gi18n.h>

#include "stage/actions.h"
#include "stage/template.h"
#include "widgets/fit-label.h"

struct _HuRequestBar
{
  GtkBox parent_instance;

  HuFitLabel *message;
  GtkWidget *reveal;

  HuDirector *director; /* outlives the bar's actions */
  GActionMap *actions;
  guint shown_id; /* an answer goes to the request that the teacher saw */
  gboolean revealed;
};

G_DEFINE_FINAL_TYPE (HuRequestBar, hu_request_bar, GTK_TYPE_BOX)

/* A seat's name is on the stage already. Its alias would tell whoever asked whose it is. */
static const char *
find_showable_name (HuRequestBar *self, const HuRequest *request)
{
  HuRoom *room = hu_director_get_room (self->director);
  HuPlayer player;
  guint seat;

  if (request->reclaim && !hu_room_get_view (room)->names_hidden &&
      hu_room_find_player (room, request->name, &seat) && hu_room_get_player (room, seat, &player))
    return player.name;
  return self->revealed ? request->name : NULL;
}

static char *
describe (const char *name, const HuRequest *asked, guint n_behind)
{
  /* Isolates keep a right-to-left name from turning the sentence round. */
  g_autofree char *isolated = g_strconcat ("\xe2\x81\xa8", name, "\xe2\x81\xa9", NULL);
  g_autofree char *request = NULL;

  if (asked->occupied && name == NULL)
    request = g_strdup (_ ("Someone asks for a seat that is in use"));
  else if (asked->occupied)
    request = g_strdup_printf (_ ("Someone asks to take over from %s"), isolated);
  else if (name == NULL)
    request = g_strdup (asked->reclaim ? _ ("Someone asks to rejoin") : _ ("Someone asks to join"));
  else
    request =
      g_strdup_printf (asked->reclaim ? _ ("%s asks to rejoin") : _ ("%s asks to join"), isolated);

  if (n_behind == 0)
    return g_steal_pointer (&request);
  /* Translators: %s is a sentence such as "Someone asks to join". */
  return g_strdup_printf (ngettext ("%s (%u more)", "%s (%u more)", n_behind), request, n_behind);
}

static void
refresh (HuRequestBar *self)
{
  HuRoom *room = hu_director_get_room (self->director);
  const HuHostView *view = hu_director_get_view (self->director);
  guint n_requests = hu_room_get_n_requests (room);
  gboolean can_reveal = FALSE;

  if (n_requests > 0)
    {
      HuRequest request = hu_room_get_request (room, 0);
      /* Nobody can be given a seat back without the teacher knowing whose it is. */
      gboolean hides_names = view->names_hidden && !request.reclaim;
      const char *name;

      self->revealed = self->revealed && request.id == self->shown_id && !hides_names;
      self->shown_id = request.id;
      name = find_showable_name (self, &request);
      can_reveal = name == NULL && !hides_names;
      hu_fit_label_take_text (self->message, describe (name, &request, n_requests - 1));
    }

  gtk_widget_set_visible (GTK_WIDGET (self), n_requests > 0);
  gtk_widget_set_visible (self->reveal, can_reveal);
  hu_stage_actions_enable (self->actions, "approve", n_requests > 0);
  hu_stage_actions_enable (self->actions, "refuse", n_requests > 0);
  hu_stage_actions_enable (self->actions, "reveal-request", can_reveal);
}

static void
on_answer (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  HuRequestBar *self = data;

  hu_room_answer_request (hu_director_get_room (self->director), self->shown_id,
                          g_str_equal (g_action_get_name (G_ACTION (action)), "approve"));
}

static void
on_reveal (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  HuRequestBar *self = data;

  self->revealed = TRUE;
  refresh (self);
}

static void
hu_request_bar_class_init (HuRequestBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  hu_template_set (widget_class, "request-bar");
  gtk_widget_class_bind_template_child (widget_class, HuRequestBar, message);
  gtk_widget_class_bind_template_child (widget_class, HuRequestBar, reveal);
  gtk_widget_class_set_css_name (widget_class, "requests");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_ALERT);
}

static void
hu_request_bar_init (HuRequestBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
hu_request_bar_follow (HuRequestBar *self, HuDirector *director, GActionMap *actions)
{
  static const GActionEntry entries[] = {
    { "approve", on_answer },
    { "refuse", on_answer },
    { "reveal-request", on_reveal },
  };

  self->director = director;
  self->actions = actions;
  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
  g_signal_connect_object (director, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);
}
