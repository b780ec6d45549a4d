#include "quiz/kind.h"

#include "quiz/kinds/kinds.h"

const HuKind *const *
hu_kind_list (void)
{
  static const HuKind *const kinds[] = {
    &hu_kind_choice, &hu_kind_boolean, &hu_kind_multi, &hu_kind_text,
    &hu_kind_number, &hu_kind_order,   &hu_kind_match, &hu_kind_poll,
    &hu_kind_cloud,  &hu_kind_slide,   NULL,
  };

  return kinds;
}

const HuKind *
hu_kind_find (const char *name)
{
  const HuKind *const *kind = hu_kind_list ();

  while (*kind != NULL && g_ascii_strcasecmp ((*kind)->name, name) != 0)
    kind++;
  return *kind;
}
