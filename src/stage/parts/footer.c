#include "stage/parts/footer.h"

#include <glib/gi18n.h>

#include "stage/clip-player.h"
#include "stage/parts/request-bar.h"
#include "stage/scenes/scenes.h"
#include "stage/template.h"
#include "widgets/fit-label.h"
#include "widgets/style.h"

#define NOTICE_SECONDS 4

struct _HuFooter
{
  GtkBox parent_instance;

  GtkWidget *tools;
  GtkWidget *cant_join;
  GtkWidget *pause;
  GtkWidget *add_time;
  GtkWidget *replay_clip;
  GtkWidget *join_code;
  GtkWidget *leave;
  HuFitLabel *notice;
  HuRequestBar *requests;
  GtkButton *primary;

  guint notice_id;
};

G_DEFINE_FINAL_TYPE (HuFooter, hu_footer, GTK_TYPE_BOX)

static void
set_primary (HuFooter *self, const char *label, const char *action)
{
  if (g_strcmp0 (gtk_button_get_label (self->primary), label) == 0)
    return;

  gtk_button_set_label (self->primary, label);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->primary), action);
}

/* Whether going on takes something away from the class. */
static gboolean
cuts_short (const HuHostView *view)
{
  if (view->phase == HU_PHASE_QUESTION)
    return hu_question_takes_answers (view->question);
  if (view->phase == HU_PHASE_RESULT)
    return hu_result_is_unseen (view);
  return view->phase != HU_PHASE_LEADERBOARD;
}

static void
refresh (HuFooter *self, HuDirector *director)
{
  const HuHostView *view = hu_director_get_view (director);
  gboolean playing = hu_phase_is_playing (view->phase);
  gboolean skips = FALSE;

  gtk_widget_set_visible (self->tools, !hu_director_has_panel (director));
  gtk_widget_set_visible (self->cant_join, view->phase == HU_PHASE_LOBBY);
  gtk_widget_set_visible (self->pause, playing);
  gtk_widget_set_visible (self->add_time, playing);
  gtk_widget_set_visible (self->replay_clip, hu_clip_find (view) != NULL);
  gtk_widget_set_visible (self->join_code, !hu_phase_is_over (view->phase));
  gtk_widget_set_visible (self->leave, hu_phase_is_over (view->phase));

  if (hu_director_has_panel (director))
    set_primary (self, _ ("Back"), "win.back");
  else if (hu_phase_is_over (view->phase))
    set_primary (self, _ ("Play Another"), "win.play-another");
  else if (!playing)
    set_primary (self, _ ("Start"), "win.next");
  else if (hu_director_can_continue (director))
    set_primary (self, _ ("Continue"), "win.next");
  else
    {
      skips = cuts_short (view);
      set_primary (self, skips ? _ ("Skip") : _ ("Next"), "win.next");
    }

  /* While the class reads and answers, nothing should draw the eye away. */
  hu_style_set_class (GTK_WIDGET (self->primary), "primary", !skips);
}

static void
clear_notice (gpointer data)
{
  HuFooter *self = data;

  self->notice_id = 0;
  hu_fit_label_set_text (self->notice, NULL);
}

static void
show_notice (HuFooter *self, const char *message)
{
  g_clear_handle_id (&self->notice_id, g_source_remove);
  self->notice_id = g_timeout_add_once (NOTICE_SECONDS * 1000, clear_notice, self);
  hu_fit_label_set_text (self->notice, message);
}

static void
hu_footer_dispose (GObject *object)
{
  g_clear_handle_id (&HU_FOOTER (object)->notice_id, g_source_remove);

  G_OBJECT_CLASS (hu_footer_parent_class)->dispose (object);
}

static void
hu_footer_class_init (HuFooterClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hu_footer_dispose;

  g_type_ensure (HU_TYPE_REQUEST_BAR);
  hu_template_set (widget_class, "footer");
  gtk_widget_class_bind_template_child (widget_class, HuFooter, tools);
  gtk_widget_class_bind_template_child (widget_class, HuFooter, cant_join);
  gtk_widget_class_bind_template_child (widget_class, HuFooter, pause);
  gtk_widget_class_bind_template_child (widget_class, HuFooter, add_time);
  gtk_widget_class_bind_template_child (widget_class, HuFooter, replay_clip);
  gtk_widget_class_bind_template_child (widget_class, HuFooter, join_code);
  gtk_widget_class_bind_template_child (widget_class, HuFooter, leave);
  gtk_widget_class_bind_template_child (widget_class, HuFooter, notice);
  gtk_widget_class_bind_template_child (widget_class, HuFooter, requests);
  gtk_widget_class_bind_template_child (widget_class, HuFooter, primary);
  gtk_widget_class_set_css_name (widget_class, "stagefooter");
}

static void
hu_footer_init (HuFooter *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
hu_footer_follow (HuFooter *self, HuDirector *director, GActionMap *actions)
{
  hu_request_bar_follow (self->requests, director, actions);
  g_signal_connect_object (director, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (director, "notice", G_CALLBACK (show_notice), self, G_CONNECT_SWAPPED);
  refresh (self, director);
}
