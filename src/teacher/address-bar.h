#pragma once

#include <adwaita.h>

#include "teacher/classroom.h"

G_BEGIN_DECLS

/* The address that phones can reach, with a picker when there is a choice. */
#define HU_TYPE_ADDRESS_BAR (hu_address_bar_get_type ())
G_DECLARE_FINAL_TYPE (HuAddressBar, hu_address_bar, HU, ADDRESS_BAR, AdwBin)

GtkWidget *hu_address_bar_new (HuClassroom *classroom);

G_END_DECLS
