#pragma once

#include <adwaita.h>

#include "server/host.h"

G_BEGIN_DECLS

/* However it is told to quit, it first closes its rooms, so that their games can be resumed. */
#define HU_TYPE_APPLICATION (hu_application_get_type ())
G_DECLARE_FINAL_TYPE (HuApplication, hu_application, HU, APPLICATION, AdwApplication)

/* Shows the teacher's window. A second launch reaches the first. */
GApplication *hu_application_new (void);

/* Shows only the stage of @room, whatever other programs are running. */
GApplication *hu_application_new_for_room (HuHost *host, HuRoom *room);

G_END_DECLS
