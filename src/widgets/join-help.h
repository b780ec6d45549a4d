#pragma once

#include "server/addresses.h"

G_BEGIN_DECLS

/* One reason why a phone may not reach this computer, and what to do about it. */
typedef struct
{
  const char *heading;
  char *body; /* (owned) */
} HuAdvice;

/* Returns translated HuAdvice, likeliest first, for a host that listens on @port. */
GArray *hu_join_help_list_advice (guint16 port);

/* Such as "Wi-Fi (wlan0)". */
char *hu_join_help_describe_link (const HuAddress *address);

G_END_DECLS
