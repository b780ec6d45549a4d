#include "teacher/editor/kind-form.h"

#include <glib/gi18n.h>

#include "base/json-reader.h"
#include "quiz/draft.h"
#include "quiz/quiz-file.h"

#define MARKED_OPTIONS                                                                             \
  {                                                                                                \
    &hu_field_marked_texts, "options", N_ ("Options, with a tick for each right one"),             \
      N_ ("Option"), 4, HU_MAX_OPTIONS, TRUE                                                       \
  }
#define NEEDS_OPTIONS N_ ("Write words for 2 to 8 options")

static const HuKindForm forms[] = {
  {
    .name = "choice",
    .label = N_ ("Multiple Choice"),
    .fields = { MARKED_OPTIONS },
    .needs_options = NEEDS_OPTIONS,
    .needs_key = N_ ("Tick the right option"),
  },
  {
    .name = "boolean",
    .label = N_ ("True or False"),
    .fields = { { &hu_field_truth, "correct", N_ ("Right answer") } },
    .needs_key = N_ ("Choose true or false"),
  },
  {
    .name = "multi",
    .label = N_ ("Pick All That Apply"),
    .fields = { MARKED_OPTIONS },
    .needs_options = NEEDS_OPTIONS,
    .needs_key = N_ ("Tick the right options"),
  },
  {
    .name = "text",
    .label = N_ ("Typed Answer"),
    .fields = { { &hu_field_texts, "correct", N_ ("Accepted answers, in any letter case"),
                  N_ ("Answer"), 1, HU_MAX_ACCEPTED_TEXTS },
                { &hu_field_flag, "ignore_accents", N_ ("Accents do not count") } },
    .needs_key = N_ ("Write an accepted answer, of up to 200 characters"),
  },
  {
    .name = "number",
    .label = N_ ("Number"),
    .fields = { { &hu_field_number, "correct", N_ ("Right number") },
                { &hu_field_number, "tolerance", N_ ("How far off is still right") } },
    .needs_key = N_ ("Type the right number"),
    .needs_other = N_ ("Type how far off is still right as a plain number"),
  },
  {
    .name = "order",
    .label = N_ ("Put in Order"),
    .fields = { { &hu_field_texts, "options", N_ ("Items, in the right order"), N_ ("Item"), 3,
                  HU_MAX_ITEMS } },
    .needs_options = N_ ("Write at least two items"),
  },
  {
    .name = "match",
    .label = N_ ("Match Pairs"),
    .fields = { { &hu_field_pairs, "pairs", N_ ("Pairs"), N_ ("Item"), 3, HU_MAX_ITEMS },
                { &hu_field_texts, "decoys", N_ ("Decoys, which go with nothing"), N_ ("Decoy"), 1,
                  HU_MAX_ITEMS } },
    .needs_options = N_ ("Write both sides of at least two pairs"),
    .needs_other = N_ ("Use fewer decoys: there is room for 12 answers in all"),
  },
  {
    .name = "poll",
    .label = N_ ("Poll"),
    .fields = { { &hu_field_texts, "options", N_ ("Options"), N_ ("Option"), 4, HU_MAX_OPTIONS,
                  TRUE } },
    .needs_options = NEEDS_OPTIONS,
  },
  { .name = "cloud", .label = N_ ("Word Cloud") },
  { .name = "slide", .label = N_ ("Slide") },
};

const HuKindForm *
hu_kind_form_get (guint position)
{
  return position < G_N_ELEMENTS (forms) ? &forms[position] : NULL;
}

guint
hu_kind_form_find (JsonObject *question)
{
  const char *name = hu_json_as_string (hu_json_find (question, "kind"));

  for (guint i = 0; name != NULL && i < G_N_ELEMENTS (forms); i++)
    if (g_ascii_strcasecmp (name, forms[i].name) == 0)
      return i;
  return 0;
}

char *
hu_kind_form_explain_unfinished (JsonObject *question)
{
  const HuKindForm *form = &forms[hu_kind_form_find (question)];
  g_autoptr (GError) error = NULL;
  g_autoptr (HuQuestion) parsed = hu_question_parse (question, &error);

  if (parsed != NULL)
    return NULL;

  if (error->code == HU_QUIZ_ERROR_BAD_TEXT &&
      g_utf8_strlen (hu_draft_get_text (question), -1) <= HU_MAX_QUESTION_CHARACTERS)
    return g_strdup (_ ("Write the question"));
  if (error->code == HU_QUIZ_ERROR_BAD_OPTIONS)
    return g_strdup (_ (form->needs_options));
  if (error->code == HU_QUIZ_ERROR_BAD_KEY)
    return g_strdup (_ (form->needs_key));
  if (error->code == HU_QUIZ_ERROR_BAD_DETAIL)
    return g_strdup (_ (form->needs_other));
  return g_strdup (error->message);
}
