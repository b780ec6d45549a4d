#include "app/settings.h"

#include "config.h"

static GSettingsSchema *
find_schema (const char *program_folder, const char *relative_path)
{
  g_autofree char *folder = g_build_filename (program_folder, relative_path, NULL);
  GSettingsSchemaSource *source =
    g_settings_schema_source_new_from_directory (folder, NULL, TRUE, NULL);
  GSettingsSchema *schema;

  if (source == NULL)
    return NULL;

  schema = g_settings_schema_source_lookup (source, HU_APP_ID, FALSE);
  g_settings_schema_source_unref (source);
  return schema;
}

GSettings *
hu_settings_new (void)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname (program != NULL ? program : "/");
  /* The program's own schema comes before the system's, which may be another version's. */
  g_autoptr (GSettingsSchema) schema = find_schema (folder, "../share/glib-2.0/schemas");

  if (schema == NULL)
    schema = find_schema (HU_BUILD_DIR, "data");
  return schema != NULL ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (HU_APP_ID);
}
