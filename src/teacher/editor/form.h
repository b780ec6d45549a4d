#pragma once

#include <adwaita.h>
#include <json-glib/json-glib.h>

G_BEGIN_DECLS

/* The fields of one question. Emits "edited" for each change that the teacher makes. */
#define HU_TYPE_FORM (hu_form_get_type ())
G_DECLARE_FINAL_TYPE (HuForm, hu_form, HU, FORM, AdwBin)

void hu_form_load (HuForm *self, const char *json);
char *hu_form_save (HuForm *self);

void hu_form_focus_text (HuForm *self);

G_END_DECLS
