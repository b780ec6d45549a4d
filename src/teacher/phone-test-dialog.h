#pragma once

#include <adwaita.h>

#include "teacher/classroom.h"

G_BEGIN_DECLS

/* Shows whether a phone can reach a trial room, which closes with the dialog. */
#define HU_TYPE_PHONE_TEST_DIALOG (hu_phone_test_dialog_get_type ())
G_DECLARE_FINAL_TYPE (HuPhoneTestDialog, hu_phone_test_dialog, HU, PHONE_TEST_DIALOG, AdwWindow)

GtkWindow *hu_phone_test_dialog_new (GtkWindow *parent, HuClassroom *classroom, HuRoom *trial);

G_END_DECLS
