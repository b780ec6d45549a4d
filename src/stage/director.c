#include "stage/director.h"

#include "stage/scenes/scenes.h"

/* As long as a fade, and kept where there is none: a press meant to skip the reading must not
 * close the options that have just come out. */
#define SETTLING_TIME (G_TIME_SPAN_MILLISECOND * 2 * HU_FADE_MS)

struct _HuDirector
{
  GObject parent_instance;

  HuSceneStack *stack; /* (owned) */
  HuHost *host;        /* (owned) */
  HuRoom *room;        /* (owned) */
  HuHostView *view;    /* (owned) */

  guint n_panels;
  gboolean shows_pause;
  gboolean paused_for_panels; /* or for a question to the teacher */
  gboolean asking;

  /* The view lags behind a command until its effect is on disk. */
  gboolean awaits_continue;
  gboolean awaits_next;
  gint64 settles_at;
  guint refresh_id;
};

enum
{
  SIGNAL_CHANGED,
  SIGNAL_NOTICE,
  SIGNAL_CUE,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (HuDirector, hu_director, G_TYPE_OBJECT)

static void
emit_cue (HuDirector *self, HuCue cue)
{
  g_signal_emit (self, signals[SIGNAL_CUE], 0, cue);
}

static HuScene *
brief (HuDirector *self, HuScene *scene)
{
  HuCounts counts = hu_room_get_counts (self->room);

  g_signal_connect_object (scene, "cue", G_CALLBACK (emit_cue), self, G_CONNECT_SWAPPED);
  hu_scene_show_view (scene, self->view);
  hu_scene_show_counts (scene, &counts);
  return scene;
}

static HuScene *
new_base_scene (HuDirector *self)
{
  switch (self->view->phase)
    {
    case HU_PHASE_LOBBY:
      return hu_lobby_scene_new (self->host, self->room);
    case HU_PHASE_COUNTDOWN:
      return hu_title_scene_new ();
    case HU_PHASE_QUESTION:
      return hu_reading_scene_new ();
    case HU_PHASE_ANSWERING:
      return hu_answering_scene_new ();
    case HU_PHASE_RESULT:
      return hu_result_scene_new ();
    case HU_PHASE_LEADERBOARD:
      return hu_leaderboard_scene_new ();
    case HU_PHASE_FINISHED:
      return hu_podium_scene_new ();
    case HU_PHASE_CANCELLED:
      return hu_cancelled_scene_new ();
    }
  g_assert_not_reached ();
}

static void
go_to_phase (HuDirector *self)
{
  HuPhase phase = self->view->phase;
  gboolean every_moment_counts = phase == HU_PHASE_COUNTDOWN || phase == HU_PHASE_ANSWERING;

  self->n_panels = 0;
  self->shows_pause = FALSE;
  hu_scene_stack_go (self->stack, brief (self, new_base_scene (self)),
                     every_moment_counts ? HU_TRANSITION_CUT : HU_TRANSITION_FADE);

  if (phase == HU_PHASE_COUNTDOWN)
    hu_scene_stack_push (self->stack, brief (self, hu_countdown_scene_new ()));
  else if (phase == HU_PHASE_ANSWERING)
    emit_cue (self, HU_CUE_OPTIONS);
  else if (phase == HU_PHASE_RESULT)
    emit_cue (self, HU_CUE_RESULT);
}

static gboolean
try_command (HuDirector *self, HuCommandType type)
{
  return hu_room_command (self->room, &(HuCommand){ type }, NULL);
}

/* Lets the game go on after the last panel, and then shows any pause that is left. */
static void
settle_pause (HuDirector *self)
{
  gboolean paused = self->view->paused != 0 || hu_room_get_trouble (self->room) != NULL;

  if (self->n_panels == 0 && !self->asking && self->paused_for_panels)
    {
      self->paused_for_panels = FALSE;
      /* Going on would also overrule the pause for phones, and run the clock for nobody. */
      if (!(self->view->paused & HU_PAUSED_FOR_PHONES))
        self->awaits_continue = try_command (self, HU_COMMAND_CONTINUE);
    }

  if (self->n_panels == 0 && !self->asking && !self->awaits_continue && paused != self->shows_pause)
    {
      self->shows_pause = paused;
      if (paused)
        hu_scene_stack_push (self->stack, brief (self, hu_pause_scene_new (self->room)));
      else
        hu_scene_stack_pop (self->stack);
    }

  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

static gboolean
refresh_counts (GtkWidget *stack, GdkFrameClock *clock, gpointer data)
{
  HuDirector *self = data;
  HuCounts counts = hu_room_get_counts (self->room);

  self->refresh_id = 0;
  for (guint i = 0; i < hu_scene_stack_get_depth (self->stack); i++)
    hu_scene_show_counts (hu_scene_stack_get_scene (self->stack, i), &counts);

  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
  return G_SOURCE_REMOVE;
}

static void
queue_refresh (HuDirector *self)
{
  if (self->refresh_id == 0)
    self->refresh_id =
      gtk_widget_add_tick_callback (GTK_WIDGET (self->stack), refresh_counts, self, NULL);
}

static void
follow_view (HuDirector *self)
{
  g_autoptr (HuHostView) previous = self->view;

  self->view = hu_host_view_ref (hu_room_get_view (self->room));
  self->awaits_continue = self->awaits_next = FALSE;

  if (previous == NULL || previous->phase != self->view->phase ||
      previous->round != self->view->round)
    {
      if (previous != NULL)
        self->settles_at = g_get_monotonic_time () + SETTLING_TIME;
      go_to_phase (self);
    }

  for (guint i = 0; i < hu_scene_stack_get_depth (self->stack); i++)
    hu_scene_show_view (hu_scene_stack_get_scene (self->stack, i), self->view);
  queue_refresh (self);
  settle_pause (self);
}

static void
hu_director_finalize (GObject *object)
{
  HuDirector *self = HU_DIRECTOR (object);

  if (self->refresh_id != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self->stack), self->refresh_id);
  g_object_unref (self->stack);
  g_object_unref (self->host);
  g_object_unref (self->room);
  hu_host_view_unref (self->view);

  G_OBJECT_CLASS (hu_director_parent_class)->finalize (object);
}

static void
hu_director_class_init (HuDirectorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hu_director_finalize;

  signals[SIGNAL_CHANGED] = g_signal_new ("changed", HU_TYPE_DIRECTOR, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_NOTICE] = g_signal_new ("notice", HU_TYPE_DIRECTOR, G_SIGNAL_RUN_LAST, 0, NULL,
                                         NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[SIGNAL_CUE] = g_signal_new ("cue", HU_TYPE_DIRECTOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                      NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
hu_director_init (HuDirector *self)
{
}

HuDirector *
hu_director_new (HuSceneStack *stack, HuHost *host, HuRoom *room)
{
  HuDirector *self = g_object_new (HU_TYPE_DIRECTOR, NULL);

  self->stack = g_object_ref (stack);
  self->host = g_object_ref (host);
  self->room = g_object_ref (room);

  g_signal_connect_object (room, "view-changed", G_CALLBACK (follow_view), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (room, "roster-changed", G_CALLBACK (queue_refresh), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (room, "counts-changed", G_CALLBACK (queue_refresh), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (host, "address-changed", G_CALLBACK (queue_refresh), self,
                           G_CONNECT_SWAPPED);
  follow_view (self);
  return self;
}

HuHost *
hu_director_get_host (HuDirector *self)
{
  return self->host;
}

HuRoom *
hu_director_get_room (HuDirector *self)
{
  return self->room;
}

const HuHostView *
hu_director_get_view (HuDirector *self)
{
  return self->view;
}

void
hu_director_notify (HuDirector *self, const char *message)
{
  g_signal_emit (self, signals[SIGNAL_NOTICE], 0, message);
}

gboolean
hu_director_send (HuDirector *self, const HuCommand *command)
{
  g_autoptr (GError) error = NULL;

  if (!hu_room_command (self->room, command, &error))
    hu_director_notify (self, error->message);
  return error == NULL;
}

static void
drop_panels (HuDirector *self)
{
  for (; self->n_panels > 0; self->n_panels--)
    hu_scene_stack_pop (self->stack);
}

gboolean
hu_director_can_continue (HuDirector *self)
{
  return (self->view->paused & (HU_PAUSED_BY_TEACHER | HU_PAUSED_FOR_PHONES)) != 0;
}

void
hu_director_next (HuDirector *self)
{
  gboolean resumes = hu_director_can_continue (self) && !self->paused_for_panels;

  if (self->awaits_next || g_get_monotonic_time () < self->settles_at ||
      hu_scene_stack_is_fading (self->stack) || hu_room_get_trouble (self->room) != NULL)
    return;

  drop_panels (self);
  settle_pause (self);
  self->settles_at = g_get_monotonic_time () + SETTLING_TIME;
  self->awaits_next =
    hu_director_send (self, &(HuCommand){ resumes ? HU_COMMAND_CONTINUE : HU_COMMAND_NEXT });
}

void
hu_director_toggle_pause (HuDirector *self)
{
  gboolean paused = hu_director_can_continue (self);

  /* From a panel, the pause that it brought becomes the teacher's own. */
  if (!self->paused_for_panels)
    hu_director_send (self, &(HuCommand){ paused ? HU_COMMAND_CONTINUE : HU_COMMAND_PAUSE });
  self->paused_for_panels = FALSE;
  drop_panels (self);
  settle_pause (self);
}

static void
hold_clock (HuDirector *self)
{
  if (!self->paused_for_panels && !(self->view->paused & HU_PAUSED_BY_TEACHER))
    self->paused_for_panels = try_command (self, HU_COMMAND_PAUSE);
}

void
hu_director_set_asking (HuDirector *self, gboolean asking)
{
  self->asking = asking;
  if (asking)
    hold_clock (self);
  else
    self->settles_at = g_get_monotonic_time () + SETTLING_TIME;
  settle_pause (self);
}

void
hu_director_push_panel (HuDirector *self, HuScene *panel)
{
  hold_clock (self);

  if (self->shows_pause)
    hu_scene_stack_pop (self->stack);
  self->shows_pause = FALSE;

  self->n_panels++;
  hu_scene_stack_push (self->stack, brief (self, panel));
  settle_pause (self);
}

void
hu_director_toggle_panel (HuDirector *self, HuScene *panel)
{
  gboolean is_open = G_OBJECT_TYPE (hu_scene_stack_get_top (self->stack)) == G_OBJECT_TYPE (panel);

  drop_panels (self);
  if (!is_open)
    {
      hu_director_push_panel (self, panel);
      return;
    }

  g_object_unref (g_object_ref_sink (panel));
  settle_pause (self);
}

void
hu_director_pop_panel (HuDirector *self)
{
  g_return_if_fail (self->n_panels > 0);

  self->n_panels--;
  hu_scene_stack_pop (self->stack);
  /* The button that closes a panel is the one that goes on, once it has closed. */
  self->settles_at = g_get_monotonic_time () + SETTLING_TIME;
  settle_pause (self);
}

gboolean
hu_director_has_panel (HuDirector *self)
{
  return self->n_panels > 0;
}
