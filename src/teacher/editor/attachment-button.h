#pragma once

#include <adwaita.h>
#include <json-glib/json-glib.h>

G_BEGIN_DECLS

/* Holds one picture or audio clip of a question, and takes a new one by file, paste or drop. It
 * activates "form.edited" on each change. */
#define HU_TYPE_ATTACHMENT_BUTTON (hu_attachment_button_get_type ())
G_DECLARE_FINAL_TYPE (HuAttachmentButton, hu_attachment_button, HU, ATTACHMENT_BUTTON, AdwBin)

HuAttachmentButton *hu_attachment_button_new (gboolean is_audio, const char *name);

/* Both use the form that a stored question has; @node is NULL or null for none. */
void hu_attachment_button_load (HuAttachmentButton *self, JsonNode *node);
JsonNode *hu_attachment_button_save (HuAttachmentButton *self);
gboolean hu_attachment_button_is_empty (HuAttachmentButton *self);

void hu_attachment_button_add_file (HuAttachmentButton *self, GFile *file);
void hu_attachment_button_paste (HuAttachmentButton *self);
/* Takes what is dropped on @area, which must not outlast the button. */
void hu_attachment_button_accept_drops (HuAttachmentButton *self, GtkWidget *area);

G_END_DECLS
