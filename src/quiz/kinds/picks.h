#pragma once

#include "quiz/kind.h"

G_BEGIN_DECLS

/* What the kinds share whose answers are options, by index. Most of these fit HuKind as they are.
 */

/* Options with some marked right. The key is freed with g_free(). */
gboolean hu_picks_parse_marked (HuQuestion *question, JsonObject *object, GError **error);
void hu_picks_write_marked (const HuQuestion *question, GString *out);
void hu_picks_write_marks (const HuQuestion *question, const HuOrder *order, GString *out);
gboolean hu_picks_is_marked (const HuQuestion *question, guint option);

void hu_picks_write_options (const HuQuestion *question, GString *out);

/* An answer of one index. */
JsonNode *hu_picks_parse_one (const HuQuestion *question, const HuOrder *order, JsonNode *value);
void hu_picks_write_one (const HuOrder *order, JsonNode *answer, GString *out, const char *key);

/* An answer of several. */
typedef struct
{
  guint length;
  guint options[HU_MAX_ITEMS];
} HuPicks;

gboolean hu_picks_parse (const HuQuestion *question,
                         const HuOrder *order,
                         JsonNode *value,
                         HuPicks *picks);
gboolean hu_picks_are_distinct (const HuPicks *picks);
void hu_picks_write (const HuPicks *picks, const HuOrder *order, GString *out, const char *key);
void hu_picks_write_several (const HuOrder *order, JsonNode *answer, GString *out, const char *key);
JsonNode *hu_picks_to_answer (const HuPicks *picks);
/* Takes an answer of one index too. */
HuPicks hu_picks_from_answer (JsonNode *answer);

/* How often each option was picked. */
GArray *hu_picks_tally (const HuQuestion *question, const HuOrder *order, GPtrArray *answers);

/* For answers that give an option for each of a row of places. */
typedef gboolean (*HuPlaceFunc) (const HuQuestion *question, const HuPicks *picks, guint place);

double hu_picks_grade_places (const HuQuestion *question, JsonNode *answer, HuPlaceFunc is_right);
GArray *hu_picks_tally_places (const HuQuestion *question,
                               GStrv labels,
                               GPtrArray *answers,
                               HuPlaceFunc is_right);

G_END_DECLS
