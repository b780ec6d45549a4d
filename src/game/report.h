#pragma once

#include "game/standings.h"

G_BEGIN_DECLS

/* The figures of a game, finished or not. Every saved answer counts, even in an open round. */
typedef struct
{
  HuRecord *record;       /* (owned) */
  HuStandings *standings; /* (owned) */
  GArray *rounds;         /* (owned) (element-type guint): the counted ones, in the quiz's order */
} HuReport;

/* Takes the record. */
HuReport *hu_report_new (HuRecord *record);
void hu_report_free (HuReport *self);

guint hu_report_count_attendance (const HuReport *self, guint seat, HuAttendance attendance);
char *hu_report_to_json (const HuReport *self, gint64 game_id);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HuReport, hu_report_free)

G_END_DECLS
