#pragma once

#include "cli/cli.h"

G_BEGIN_DECLS

/* What `host` and `resume` share: their first options, and running a room until it closes. */
typedef struct
{
  gboolean headless;
  gboolean json;
  char *bind;       /* (owned) (nullable) */
  char *port;       /* (owned) (nullable) */
  char *public_url; /* (owned) (nullable) */
  HuListenOptions listen;
} HuServing;

void hu_serving_add_options (HuServing *self, GOptionContext *context);
void hu_serving_clear (HuServing *self);

/* Checks the options, fills in @listen, and opens the display and the library. */
HuHost *hu_serving_prepare (HuServing *self, const HuCliDisplay *display, GError **error);

/* @usual_port is the one that the room should have got, unless the options name another. */
gboolean hu_serving_run (HuServing *self,
                         HuHost *host,
                         HuRoom *room,
                         guint16 usual_port,
                         const HuCliDisplay *display,
                         GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (HuServing, hu_serving_clear)

G_END_DECLS
