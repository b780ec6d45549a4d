#pragma once

#include <json-glib/json-glib.h>

G_BEGIN_DECLS

/* Appends JSON to a string, with no tree in between, so that a view's shared part can be written
 * once and finished differently for each player. @key is NULL outside an object. */

void hu_json_begin_object (GString *out, const char *key);
void hu_json_end_object (GString *out);
void hu_json_begin_array (GString *out, const char *key);
void hu_json_end_array (GString *out);

void hu_json_add_null (GString *out, const char *key);
void hu_json_add_boolean (GString *out, const char *key, gboolean value);
void hu_json_add_int (GString *out, const char *key, gint64 value);
void hu_json_add_double (GString *out, const char *key, double value);
void hu_json_add_string (GString *out, const char *key, const char *value);

/* json-glib's own writer spells 1e-8 as "1e-08.0", which is not JSON. */
void hu_json_add_node (GString *out, const char *key, JsonNode *value);
char *hu_json_write (JsonNode *value);

G_END_DECLS
