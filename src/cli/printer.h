#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Prints from a thread of its own, so that a full pipe or a frozen terminal cannot stop a game. */
typedef struct _HuPrinter HuPrinter;

HuPrinter *hu_printer_new (void);
/* Gives what is left a moment to go out. */
void hu_printer_free (HuPrinter *self);

/* To standard output, as it is. */
void hu_printer_print (HuPrinter *self, const char *text);
/* To standard error, as one harmless line. */
void hu_printer_warn (HuPrinter *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HuPrinter, hu_printer_free)

G_END_DECLS
