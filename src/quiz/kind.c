#include "quiz/kind.h"

#include "quiz/kinds/kinds.h"

const HuKind *const *
hu_kind_list (void)
{
  static const HuKind *const kinds[] = { &hu_kind_choice, &hu_kind_boolean, NULL };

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
