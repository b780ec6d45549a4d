#include "teacher/editor/rearrange.h"

#include "teacher/editor/question-json.h"

static const char *
get_question (HuDocument *document, guint position)
{
  return gtk_string_list_get_string (hu_document_get_questions (document), position);
}

static void
select_range (GtkBitset *selected, guint first, guint count)
{
  gtk_bitset_remove_all (selected);
  gtk_bitset_add_range (selected, first, count);
}

static void
replace_span (HuDocument *document, guint first, guint last, GStrvBuilder *builder)
{
  g_auto (GStrv) questions = g_strv_builder_end (builder);

  hu_document_splice (document, first, last + 1 - first, (const char *const *) questions, NULL);
}

GStrv
hu_rearrange_copy (HuDocument *document, const GtkBitset *selected)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  for (guint i = gtk_bitset_get_minimum (selected); i <= gtk_bitset_get_maximum (selected); i++)
    if (gtk_bitset_contains (selected, i))
      g_strv_builder_add (builder, get_question (document, i));
  return g_strv_builder_end (builder);
}

gboolean
hu_rearrange_insert (HuDocument *document, GtkBitset *selected, const char *const *questions)
{
  guint position = gtk_bitset_get_maximum (selected) + 1;
  guint count = g_strv_length ((GStrv) questions);

  if (hu_document_get_length (document) + count > HU_MAX_QUESTIONS)
    return FALSE;

  hu_document_splice (document, position, 0, questions, NULL);
  select_range (selected, position, count);
  return TRUE;
}

void
hu_rearrange_delete (HuDocument *document, GtkBitset *selected)
{
  g_autoptr (GStrvBuilder) kept = g_strv_builder_new ();
  g_autofree char *blank = hu_question_json_new_like (NULL);
  guint first = gtk_bitset_get_minimum (selected);
  guint last = gtk_bitset_get_maximum (selected);

  for (guint i = first; i <= last; i++)
    if (!gtk_bitset_contains (selected, i))
      g_strv_builder_add (kept, get_question (document, i));
  if (gtk_bitset_get_size (selected) == hu_document_get_length (document))
    g_strv_builder_add (kept, blank);

  replace_span (document, first, last, kept);
  select_range (selected, MIN (first, hu_document_get_length (document) - 1), 1);
}

/* The selected questions each move one place, and the others close up round them. */
void
hu_rearrange_move (HuDocument *document, GtkBitset *selected, gboolean up)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  guint first = gtk_bitset_get_minimum (selected);
  guint last = gtk_bitset_get_maximum (selected);
  guint other;

  if (up ? first == 0 : last + 1 == hu_document_get_length (document))
    return;

  first -= up;
  last += !up;
  other = first;
  for (guint i = first; i <= last; i++)
    {
      guint source = up ? i + 1 : i - 1;

      if (!gtk_bitset_contains (selected, source))
        {
          while (gtk_bitset_contains (selected, other))
            other++;
          source = other++;
        }
      g_strv_builder_add (builder, get_question (document, source));
    }

  replace_span (document, first, last, builder);
  (up ? gtk_bitset_shift_left : gtk_bitset_shift_right) (selected, 1);
}

void
hu_rearrange_set_number (HuDocument *document,
                         const GtkBitset *selected,
                         const char *key,
                         guint value)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  guint first = gtk_bitset_get_minimum (selected);
  guint last = gtk_bitset_get_maximum (selected);

  for (guint i = first; i <= last; i++)
    {
      const char *json = get_question (document, i);
      g_autofree char *changed =
        gtk_bitset_contains (selected, i) ? hu_question_json_with_number (json, key, value) : NULL;

      g_strv_builder_add (builder, changed != NULL ? changed : json);
    }
  replace_span (document, first, last, builder);
}
