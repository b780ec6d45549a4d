#pragma once

#include "cli/printer.h"
#include "server/host.h"

G_BEGIN_DECLS

/* Follows a room and prints what happens in it. */
typedef struct _HuCommentary HuCommentary;

HuCommentary *hu_commentary_new (HuHost *host, HuRoom *room, HuPrinter *printer, gboolean json);
void hu_commentary_free (HuCommentary *self);

/* @failure is NULL for a command that was carried out. */
void hu_commentary_tell_command (HuCommentary *self, const char *name, const GError *failure);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HuCommentary, hu_commentary_free)

G_END_DECLS
