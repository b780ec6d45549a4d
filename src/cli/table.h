#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Text in aligned columns, for a terminal. */
typedef struct _HuTable HuTable;

/* @alignment has an l or an r for each column. */
HuTable *hu_table_new (const char *alignment);
void hu_table_free (HuTable *self);

/* Cells are added row by row. */
void hu_table_add (HuTable *self, const char *text);
void hu_table_add_number (HuTable *self, gint64 number);

void hu_table_write (const HuTable *self, GString *out);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HuTable, hu_table_free)

G_END_DECLS
