#pragma once

#include <json-glib/json-glib.h>

G_BEGIN_DECLS

/* Making and changing the JSON texts that a document's questions are. */

char *hu_question_json_write (JsonObject *question);

/* An empty question with the kind, time and points of @model (nullable). */
char *hu_question_json_new_like (const char *model);
char *hu_question_json_with_number (const char *json, const char *key, guint value);

/* On the clipboard, questions are a quiz file. Reading gives NULL if there are none in @text. */
char *hu_question_json_to_clipboard (const char *const *questions);
GStrv hu_question_json_from_clipboard (const char *text);

G_END_DECLS
