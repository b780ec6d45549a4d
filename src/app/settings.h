#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* The application's settings, whether it runs from the build folder or is installed. */
GSettings *hu_settings_new (void);

G_END_DECLS
