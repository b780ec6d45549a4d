#include "stage/kind-view.h"

#include "stage/kinds/kinds.h"

const HuKindView *
hu_kind_view_find (const HuKind *kind)
{
  static const HuKindView *const views[] = {
    &hu_kind_view_boolean, &hu_kind_view_choice, &hu_kind_view_cloud, &hu_kind_view_match,
    &hu_kind_view_multi,   &hu_kind_view_number, &hu_kind_view_order, &hu_kind_view_poll,
    &hu_kind_view_slide,   &hu_kind_view_text,
  };

  for (guint i = 0; i < G_N_ELEMENTS (views); i++)
    if (g_str_equal (views[i]->name, kind->name))
      return views[i];
  g_assert_not_reached ();
}
