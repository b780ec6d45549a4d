#include "base/json-writer.h"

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
