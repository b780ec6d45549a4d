#include "stage/kind-view.h"

#include "stage/kinds/kinds.h"

const HuKindView *
hu_kind_view_find (const HuKind *kind)
{
  static const HuKindView *const views[] = { &hu_kind_view_choice, &hu_kind_view_boolean };

  for (guint i = 0; i < G_N_ELEMENTS (views); i++)
    if (g_str_equal (views[i]->name, kind->name))
      return views[i];
  g_assert_not_reached ();
}
