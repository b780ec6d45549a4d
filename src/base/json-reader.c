/* json-glib builds the tree, but it has no depth limit, accepts JavaScript that is not JSON, and
 * mangles some escapes and numbers. A pass over the tokens refuses those inputs first. */

#include "base/json-reader.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/limits.h"

#define MAX_INTEGER_DIGITS 18
#define UTF8_BYTE_ORDER_MARK "\xef\xbb\xbf"

typedef struct
{
  const char *at;
  const char *end;
  guint line;
  guint depth;
  guint n_values;
  gboolean after_value;
} Scanner;

G_DEFINE_QUARK (hu - json - error - quark, hu_json_error)

static gboolean
skip_word (Scanner *scanner, const char *word)
{
  gsize length = strlen (word);

  if ((gsize) (scanner->end - scanner->at) < length || memcmp (scanner->at, word, length) != 0)
    return FALSE;

  scanner->at += length;
  return TRUE;
}

static gboolean
skip_one_of (Scanner *scanner, const char *characters)
{
  if (scanner->at == scanner->end || strchr (characters, *scanner->at) == NULL)
    return FALSE;

  scanner->at++;
  return TRUE;
}

static guint
skip_digits (Scanner *scanner)
{
  guint count = 0;

  while (skip_one_of (scanner, "0123456789"))
    count++;
  return count;
}

/* Returns 0 for a malformed escape as for \u0000, which would cut the string short. */
static guint
read_code_unit (Scanner *scanner)
{
  guint unit = 0;

  if (!skip_word (scanner, "\\u"))
    return 0;

  for (guint i = 0; i < 4; i++)
    {
      if (scanner->at == scanner->end || !g_ascii_isxdigit (*scanner->at))
        return 0;
      unit = unit * 16 + g_ascii_xdigit_value (*scanner->at++);
    }
  return unit;
}

static gboolean
skip_escape (Scanner *scanner)
{
  guint unit;

  if (scanner->end - scanner->at > 1 && scanner->at[1] != 'u')
    return skip_word (scanner, "\\") && skip_one_of (scanner, "\"\\/bfnrt");

  unit = read_code_unit (scanner);
  if ((unit & 0xfc00) == 0xd800)
    return (read_code_unit (scanner) & 0xfc00) == 0xdc00;
  return unit != 0 && (unit & 0xfc00) != 0xdc00;
}

/* These return the fault, or NULL. */

static const char *
skip_string (Scanner *scanner)
{
  scanner->at++;
  while (scanner->at < scanner->end && (guchar) *scanner->at >= ' ')
    {
      if (*scanner->at != '\\')
        {
          if (*scanner->at++ == '"')
            return NULL;
        }
      else if (!skip_escape (scanner))
        return _ ("a backslash starts no valid escape; write \\\\ for a backslash");
    }
  return _ ("a text has no closing quote, or holds a raw tab or line break");
}

static const char *
skip_number (Scanner *scanner)
{
  gboolean leading_zero;
  gboolean valid;
  guint digits;

  skip_word (scanner, "-");
  leading_zero = scanner->at < scanner->end && *scanner->at == '0';
  digits = skip_digits (scanner);
  valid = digits == 1 || (digits > 1 && !leading_zero);

  if (skip_word (scanner, "."))
    valid = skip_digits (scanner) > 0 && valid;
  if (skip_one_of (scanner, "eE"))
    {
      skip_one_of (scanner, "+-");
      valid = skip_digits (scanner) > 0 && valid;
    }

  if (!valid)
    return _ ("a number is malformed");
  return digits > MAX_INTEGER_DIGITS ? _ ("a number is too large") : NULL;
}

static const char *
skip_value (Scanner *scanner)
{
  if (scanner->after_value)
    return scanner->depth > 0 ? _ ("a comma or colon is missing") : _ ("text follows the end");

  scanner->n_values++;
  if (skip_one_of (scanner, "{["))
    {
      scanner->depth++;
      return NULL;
    }

  scanner->after_value = TRUE;
  if (*scanner->at == '"')
    return skip_string (scanner);
  if (*scanner->at == '-' || g_ascii_isdigit (*scanner->at))
    return skip_number (scanner);
  if (skip_word (scanner, "true") || skip_word (scanner, "false") || skip_word (scanner, "null"))
    return NULL;
  return _ ("this is not JSON; texts and names go in straight double quotes");
}

static const char *
skip_token (Scanner *scanner)
{
  switch (*scanner->at)
    {
    case '\n':
      scanner->line++;
      break;
    case ' ':
    case '\t':
    case '\r':
      break;
    case ',':
    case ':':
      if (!scanner->after_value || scanner->depth == 0)
        return _ ("a comma or colon is out of place");
      scanner->after_value = FALSE;
      break;
    case '}':
    case ']':
      if (scanner->depth == 0)
        return _ ("a bracket closes that was never opened");
      scanner->depth--;
      scanner->after_value = TRUE;
      break;
    default:
      return skip_value (scanner);
    }

  scanner->at++;
  return NULL;
}

static void
set_syntax_error (GError **error, guint line, const char *fault)
{
  g_set_error (error, HU_JSON_ERROR, HU_JSON_ERROR_INVALID, _ ("Line %u: %s"), line, fault);
}

static gboolean
check_tokens (Scanner scanner, guint max_depth, GError **error)
{
  const char *fault = NULL;

  while (fault == NULL && scanner.at < scanner.end)
    {
      fault = skip_token (&scanner);
      if (scanner.depth > max_depth)
        {
          g_set_error (error, HU_JSON_ERROR, HU_JSON_ERROR_TOO_DEEP,
                       _ ("Line %u: nested more than %u levels deep"), scanner.line, max_depth);
          return FALSE;
        }
      if (scanner.n_values > HU_MAX_FILE_VALUES)
        {
          g_set_error (error, HU_JSON_ERROR, HU_JSON_ERROR_TOO_LARGE,
                       _ ("There are more than %u values"), HU_MAX_FILE_VALUES);
          return FALSE;
        }
    }

  if (fault == NULL && scanner.depth > 0)
    fault = _ ("the text ends before its last bracket is closed");
  if (fault == NULL && scanner.n_values == 0)
    fault = _ ("the text is empty");
  if (fault != NULL)
    set_syntax_error (error, scanner.line, fault);
  return fault == NULL;
}

static void
note_error_line (JsonParser *parser, const GError *error, guint *line)
{
  *line = json_parser_get_current_line (parser);
}

JsonNode *
hu_json_read (const char *text, gsize length, guint max_depth, GError **error)
{
  Scanner scanner = { .at = text, .end = text + length, .line = 1 };
  g_autoptr (JsonParser) parser = NULL;
  g_autoptr (GError) syntax = NULL;
  guint line = 1;

  /* This also refuses NUL bytes, which the scanner relies on. */
  if (!g_utf8_validate_len (text, length, NULL))
    {
      g_set_error_literal (error, HU_JSON_ERROR, HU_JSON_ERROR_INVALID,
                           _ ("This is not UTF-8 text; save it with the UTF-8 encoding"));
      return NULL;
    }

  skip_word (&scanner, UTF8_BYTE_ORDER_MARK);
  if (!check_tokens (scanner, max_depth, error))
    return NULL;

  parser = json_parser_new ();
  g_signal_connect (parser, "error", G_CALLBACK (note_error_line), &line);
  if (!json_parser_load_from_data (parser, scanner.at, scanner.end - scanner.at, &syntax))
    {
      set_syntax_error (error, line,
                        syntax->code == JSON_PARSER_ERROR_TRAILING_COMMA
                          ? _ ("a comma follows the last item")
                          : _ ("a name, value or bracket is missing or out of place"));
      return NULL;
    }
  return json_parser_steal_root (parser);
}

JsonNode *
hu_json_find (JsonObject *object, const char *name)
{
  JsonNode *found = json_object_get_member (object, name);
  JsonObjectIter iter;
  const char *other_name;
  JsonNode *other;

  json_object_iter_init_ordered (&iter, object);
  while (found == NULL && json_object_iter_next_ordered (&iter, &other_name, &other))
    if (g_ascii_strcasecmp (name, other_name) == 0)
      found = other;

  return found == NULL || JSON_NODE_HOLDS_NULL (found) ? NULL : found;
}

static gboolean
holds (JsonNode *node, GType type)
{
  return node != NULL && json_node_get_value_type (node) == type;
}

const char *
hu_json_as_string (JsonNode *node)
{
  return holds (node, G_TYPE_STRING) ? json_node_get_string (node) : NULL;
}

gboolean
hu_json_as_boolean (JsonNode *node, gboolean *value)
{
  if (!holds (node, G_TYPE_BOOLEAN))
    return FALSE;

  *value = json_node_get_boolean (node);
  return TRUE;
}

JsonArray *
hu_json_as_array (JsonNode *node)
{
  return node != NULL && JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : NULL;
}

gboolean
hu_json_as_double (JsonNode *node, double *value)
{
  if ((!holds (node, G_TYPE_INT64) && !holds (node, G_TYPE_DOUBLE)) ||
      !isfinite (json_node_get_double (node)))
    return FALSE;

  *value = json_node_get_double (node);
  return TRUE;
}

gboolean
hu_json_as_uint (JsonNode *node, guint max, guint *value)
{
  double number;

  if (!hu_json_as_double (node, &number) || number < 0 || number > max || number != floor (number))
    return FALSE;

  *value = (guint) number;
  return TRUE;
}
