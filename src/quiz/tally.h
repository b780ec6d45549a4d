#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* One line of a question's result. */
typedef struct
{
  char *label;   /* (owned) */
  char *partner; /* (owned) (nullable): what the label is rightly matched with */
  guint count;
  gboolean correct;
  gboolean typed; /* the label is a player's own words */
  double value;   /* of a number */
} HuTallyRow;

/* An array of HuTallyRow that clears them. */
GArray *hu_tally_new (void);

/* These pointers last until a row is added. */
HuTallyRow *hu_tally_add (GArray *tally, const char *label);
HuTallyRow *hu_tally_get (const GArray *tally, guint row);

G_END_DECLS
