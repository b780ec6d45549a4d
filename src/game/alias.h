#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A harmless name for the stage, different for every seat. */
char *hu_alias_new (guint seat);

G_END_DECLS
