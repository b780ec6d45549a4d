#include "base/json-writer.h"

#include <math.h>

static void
append_quoted (GString *out, const char *text)
{
  g_string_append_c (out, '"');
  while (*text != '\0')
    {
      const char *plain = text;

      while ((guchar) *text >= ' ' && *text != '"' && *text != '\\')
        text++;
      g_string_append_len (out, plain, text - plain);

      if (*text == '"' || *text == '\\')
        g_string_append_c (g_string_append_c (out, '\\'), *text++);
      else if (*text != '\0')
        g_string_append_printf (out, "\\u%04x", *text++);
    }
  g_string_append_c (out, '"');
}

static void
begin_value (GString *out, const char *key)
{
  if (out->len > 0 && out->str[out->len - 1] != '{' && out->str[out->len - 1] != '[')
    g_string_append_c (out, ',');

  if (key != NULL)
    {
      append_quoted (out, key);
      g_string_append_c (out, ':');
    }
}

static void
add_literal (GString *out, const char *key, const char *literal)
{
  begin_value (out, key);
  g_string_append (out, literal);
}

void
hu_json_begin_object (GString *out, const char *key)
{
  add_literal (out, key, "{");
}

void
hu_json_end_object (GString *out)
{
  g_string_append_c (out, '}');
}

void
hu_json_begin_array (GString *out, const char *key)
{
  add_literal (out, key, "[");
}

void
hu_json_end_array (GString *out)
{
  g_string_append_c (out, ']');
}

void
hu_json_add_null (GString *out, const char *key)
{
  add_literal (out, key, "null");
}

void
hu_json_add_boolean (GString *out, const char *key, gboolean value)
{
  add_literal (out, key, value ? "true" : "false");
}

void
hu_json_add_int (GString *out, const char *key, gint64 value)
{
  char digits[sizeof "-9223372036854775808"];

  g_snprintf (digits, sizeof digits, "%" G_GINT64_FORMAT, value);
  add_literal (out, key, digits);
}

void
hu_json_add_double (GString *out, const char *key, double value)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  /* Seventeen digits always read back the same, but they spell 9.8 as 9.8000000000000007. */
  if (g_ascii_strtod (g_ascii_formatd (digits, sizeof digits, "%.15g", value), NULL) != value)
    g_ascii_dtostr (digits, sizeof digits, value);
  add_literal (out, key, digits);
}

void
hu_json_add_string (GString *out, const char *key, const char *value)
{
  begin_value (out, key);
  append_quoted (out, value);
}

static void
add_member (JsonObject *object, const char *name, JsonNode *value, gpointer out)
{
  hu_json_add_node (out, name, value);
}

static void
add_element (JsonArray *array, guint index, JsonNode *value, gpointer out)
{
  hu_json_add_node (out, NULL, value);
}

void
hu_json_add_node (GString *out, const char *key, JsonNode *value)
{
  GType type = json_node_get_value_type (value);

  if (type == JSON_TYPE_OBJECT)
    {
      hu_json_begin_object (out, key);
      json_object_foreach_member (json_node_get_object (value), add_member, out);
      hu_json_end_object (out);
    }
  else if (type == JSON_TYPE_ARRAY)
    {
      hu_json_begin_array (out, key);
      json_array_foreach_element (json_node_get_array (value), add_element, out);
      hu_json_end_array (out);
    }
  else if (type == G_TYPE_STRING)
    hu_json_add_string (out, key, json_node_get_string (value));
  else if (type == G_TYPE_BOOLEAN)
    hu_json_add_boolean (out, key, json_node_get_boolean (value));
  else if (type == G_TYPE_INT64)
    hu_json_add_int (out, key, json_node_get_int (value));
  else if (type == G_TYPE_DOUBLE && isfinite (json_node_get_double (value)))
    hu_json_add_double (out, key, json_node_get_double (value));
  else
    hu_json_add_null (out, key);
}

char *
hu_json_write (JsonNode *value)
{
  GString *out = g_string_new (NULL);

  hu_json_add_node (out, NULL, value);
  return g_string_free (out, FALSE);
}
