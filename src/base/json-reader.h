#pragma once

#include <json-glib/json-glib.h>

G_BEGIN_DECLS

#define HU_JSON_ERROR (hu_json_error_quark ())

typedef enum
{
  HU_JSON_ERROR_INVALID,
  HU_JSON_ERROR_TOO_DEEP,
  HU_JSON_ERROR_TOO_LARGE,
} HuJsonError;

GQuark hu_json_error_quark (void);

/* Reads exactly one JSON value. @text needs no terminator. */
JsonNode *hu_json_read (const char *text, gsize length, guint max_depth, GError **error);

/* Finds a member in any letter case. A member that is null counts as missing. */
JsonNode *hu_json_find (JsonObject *object, const char *name);

/* These take a NULL @node, and fail on a value of another type. */
const char *hu_json_as_string (JsonNode *node);
JsonArray *hu_json_as_array (JsonNode *node);
gboolean hu_json_as_double (JsonNode *node, double *value);
gboolean hu_json_as_boolean (JsonNode *node, gboolean *value);
gboolean hu_json_as_uint (JsonNode *node, guint max, guint *value);

G_END_DECLS
