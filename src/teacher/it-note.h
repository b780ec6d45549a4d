#pragma once

#include "server/host.h"

G_BEGIN_DECLS

/* What a school's IT staff need to know to let phones reach @host, which must be listening. */
char *hu_it_note_write (HuHost *host);

G_END_DECLS
