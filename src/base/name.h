#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Returns what a player typed with its spaces tidied, or NULL if it is empty, too long, invisible
 * or able to disturb the text around it. */
char *hu_line_clean (const char *typed, guint max_characters);
char *hu_name_clean (const char *typed);

/* Two names that a reader would take for the same have the same key. */
char *hu_name_to_key (const char *name);
gboolean hu_name_equal (const char *first, const char *second);

/* Whether it is a control, a line break or a direction override. */
gboolean hu_character_disturbs (gunichar c);
gboolean hu_character_is_invisible (gunichar c);

G_END_DECLS
