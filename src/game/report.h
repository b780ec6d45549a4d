#pragma once

#include "game/standings.h"

G_BEGIN_DECLS

/* The figures of a game, finished or not. Every saved answer counts, even in an open round. */
typedef struct
{
  HuRecord *record;       /* (owned) */
  HuStandings *standings; /* (owned) */
  GArray
    *rounds; /* (owned) (element-type guint): those asked, without slides, in the quiz's order */
} HuReport;

/* How many of one player's questions went each way. An answered poll is in none of these. */
typedef struct
{
  guint right;
  guint partly_right;
  guint wrong;
  guint no_answer;
  guint offline;
  guint joined_late;
} HuSummary;

/* Takes the record. */
HuReport *hu_report_new (HuRecord *record);
void hu_report_free (HuReport *self);

HuSummary hu_report_summarise (const HuReport *self, guint seat);
char *hu_report_to_json (const HuReport *self, gint64 game_id);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HuReport, hu_report_free)

G_END_DECLS
