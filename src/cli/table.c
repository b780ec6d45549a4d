#include "cli/table.h"

#include "cli/text.h"

struct _HuTable
{
  const char *alignment;
  guint n_columns;
  guint *widths;    /* (owned) */
  GPtrArray *cells; /* (owned) (element-type utf8) */
};

HuTable *
hu_table_new (const char *alignment)
{
  HuTable *self = g_new (HuTable, 1);

  self->alignment = alignment;
  self->n_columns = strlen (alignment);
  self->widths = g_new0 (guint, self->n_columns);
  self->cells = g_ptr_array_new_with_free_func (g_free);
  return self;
}

void
hu_table_free (HuTable *self)
{
  g_free (self->widths);
  g_ptr_array_unref (self->cells);
  g_free (self);
}

void
hu_table_add (HuTable *self, const char *text)
{
  char *cell = hu_text_for_terminal (text);
  guint *width = &self->widths[self->cells->len % self->n_columns];

  *width = MAX (*width, hu_text_get_width (cell));
  g_ptr_array_add (self->cells, cell);
}

void
hu_table_add_number (HuTable *self, gint64 number)
{
  g_autofree char *text = g_strdup_printf ("%" G_GINT64_FORMAT, number);

  hu_table_add (self, text);
}

void
hu_table_write (const HuTable *self, GString *out)
{
  for (guint i = 0; i < self->cells->len; i++)
    {
      const char *cell = self->cells->pdata[i];
      guint column = i % self->n_columns;
      gboolean last = column + 1 == self->n_columns;
      int padding = (int) (self->widths[column] - hu_text_get_width (cell));

      if (self->alignment[column] == 'r')
        g_string_append_printf (out, "%*s%s", padding, "", cell);
      else
        g_string_append_printf (out, "%s%*s", cell, last ? 0 : padding, "");
      g_string_append (out, last ? "\n" : "  ");
    }
}
