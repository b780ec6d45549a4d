#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define HU_STORE_ERROR (hu_store_error_quark ())

typedef enum
{
  HU_STORE_ERROR_FAILED,
  HU_STORE_ERROR_DAMAGED,
  HU_STORE_ERROR_TOO_NEW,
  HU_STORE_ERROR_NOT_FOUND,
  HU_STORE_ERROR_IN_USE,
} HuStoreError;

GQuark hu_store_error_quark (void);

/* One connection to the library database, for one thread at a time. */
#define HU_TYPE_STORE (hu_store_get_type ())
G_DECLARE_FINAL_TYPE (HuStore, hu_store, HU, STORE, GObject)

/* @folder is NULL for the user's own. A damaged database, or a newer version's, is left as it is.
 */
HuStore *hu_store_open (const char *folder, GError **error);
const char *hu_store_get_folder (HuStore *self);

G_END_DECLS
