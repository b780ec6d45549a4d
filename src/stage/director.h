#pragma once

#include "server/host.h"
#include "stage/scene-stack.h"

G_BEGIN_DECLS

/* Keeps a scene stack in step with a room: the phase's scene, then the countdown, the pause, and
 * the teacher's panels.
 *
 * Signals:
 *   changed  the view, the panels, or (at most once a frame) the players
 *   notice   (const char *) a short message for the teacher
 *   cue      (HuCue) */
#define HU_TYPE_DIRECTOR (hu_director_get_type ())
G_DECLARE_FINAL_TYPE (HuDirector, hu_director, HU, DIRECTOR, GObject)

HuDirector *hu_director_new (HuSceneStack *stack, HuHost *host, HuRoom *room);

HuHost *hu_director_get_host (HuDirector *self);
HuRoom *hu_director_get_room (HuDirector *self);
const HuHostView *hu_director_get_view (HuDirector *self);

void hu_director_notify (HuDirector *self, const char *message);
/* A refusal becomes a notice. */
gboolean hu_director_send (HuDirector *self, const HuCommand *command);

/* Goes on from a pause, or else to the next phase; but not twice for a double press. */
void hu_director_next (HuDirector *self);
/* Whether the game is paused for a reason that the teacher can overrule. */
gboolean hu_director_can_continue (HuDirector *self);
void hu_director_toggle_pause (HuDirector *self);

/* A panel hides the question, so a game under way is paused for as long as one is open. */
void hu_director_push_panel (HuDirector *self, HuScene *panel);
/* Shows @panel in place of any others; or only closes them, if the top one is of its type. */
void hu_director_toggle_panel (HuDirector *self, HuScene *panel);
void hu_director_pop_panel (HuDirector *self);
gboolean hu_director_has_panel (HuDirector *self);

/* A dialog covers the question as a panel does, so the clock stops while one is open. */
void hu_director_set_asking (HuDirector *self, gboolean asking);

G_END_DECLS
