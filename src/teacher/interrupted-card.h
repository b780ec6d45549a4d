#pragma once

#include <adwaita.h>

#include "store/games.h"
#include "teacher/classroom.h"

G_BEGIN_DECLS

/* Offers to resume, end or cancel a game. Emits "settled" once one of those is done. */
#define HU_TYPE_INTERRUPTED_CARD (hu_interrupted_card_get_type ())
G_DECLARE_FINAL_TYPE (HuInterruptedCard, hu_interrupted_card, HU, INTERRUPTED_CARD, GtkBox)

GtkWidget *hu_interrupted_card_new (HuClassroom *classroom, const HuGameInfo *game);

G_END_DECLS
