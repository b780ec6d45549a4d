#include "server/pages.h"

#include "config.h"
#include "src/server/player-resources.h"
#include "store/games.h"

typedef struct
{
  const char *type;
  GBytes *plain;   /* (owned) */
  GBytes *gzipped; /* (owned) */
  char *etag;      /* (owned) */
} File;

struct _HuPages
{
  GHashTable *files; /* (owned): path to File, filled as they are asked for */
};

static void
free_file (gpointer data)
{
  File *file = data;

  g_bytes_unref (file->plain);
  g_bytes_unref (file->gzipped);
  g_free (file->etag);
  g_free (file);
}

static const char *
get_content_type (const char *path)
{
  static const char *const types[][2] = {
    { ".html", "text/html; charset=utf-8" },
    { ".js", "text/javascript; charset=utf-8" },
    { ".css", "text/css; charset=utf-8" },
    { ".svg", "image/svg+xml" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (types); i++)
    if (g_str_has_suffix (path, types[i][0]))
      return types[i][1];
  return NULL;
}

static GBytes *
gzip (GBytes *plain)
{
  g_autoptr (GZlibCompressor) compressor = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP, 9);
  g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();
  g_autoptr (GOutputStream) stream =
    g_converter_output_stream_new (memory, G_CONVERTER (compressor));
  gsize size;
  gconstpointer data = g_bytes_get_data (plain, &size);

  if (!g_output_stream_write_all (stream, data, size, NULL, NULL, NULL) ||
      !g_output_stream_close (stream, NULL, NULL))
    g_assert_not_reached ();
  return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (memory));
}

static const File *
load_file (HuPages *self, const char *path)
{
  g_autofree char *resource = g_strconcat (HU_RESOURCE_PATH "/player", path, NULL);
  g_autoptr (GBytes) plain = g_resource_lookup_data (hu_player_get_resource (), resource, 0, NULL);
  g_autofree char *checksum = NULL;
  File *file;

  if (plain == NULL || get_content_type (path) == NULL)
    return NULL;

  checksum = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, plain);
  file = g_new (File, 1);
  file->type = get_content_type (path);
  file->gzipped = gzip (plain);
  file->plain = g_steal_pointer (&plain);
  file->etag = g_strdup_printf ("W/\"%.16s\"", checksum);
  g_hash_table_insert (self->files, g_strdup (path), file);
  return file;
}

static const File *
find_file (HuPages *self, const char *path)
{
  gsize n_digits = *path == '/' ? strspn (path + 1, G_CSET_DIGITS) : 0;
  const File *file;

  if (g_str_equal (path, "/") || (n_digits == HU_PIN_LENGTH && path[1 + n_digits] == '\0'))
    path = "/index.html";

  file = g_hash_table_lookup (self->files, path);
  return file != NULL ? file : load_file (self, path);
}

static gboolean
accepts_gzip (SoupMessageHeaders *request)
{
  const char *header = soup_message_headers_get_list (request, "Accept-Encoding");
  GSList *encodings = header != NULL ? soup_header_parse_quality_list (header, NULL) : NULL;
  gboolean accepted =
    g_slist_find_custom (encodings, "gzip", (GCompareFunc) g_ascii_strcasecmp) != NULL;

  soup_header_free_list (encodings);
  return accepted;
}

void
hu_pages_serve (HuPages *self, SoupServerMessage *message, const char *path)
{
  SoupMessageHeaders *request = soup_server_message_get_request_headers (message);
  SoupMessageHeaders *response = soup_server_message_get_response_headers (message);
  const File *file = find_file (self, path);
  gboolean gzipped = accepts_gzip (request);

  if (file == NULL)
    {
      soup_server_message_set_status (message, SOUP_STATUS_NOT_FOUND, NULL);
      return;
    }

  /* Revalidated on every load, so that a phone never mixes files of two versions. */
  soup_message_headers_replace (response, "Cache-Control", "no-cache");
  soup_message_headers_replace (response, "Vary", "Accept-Encoding");
  soup_message_headers_replace (response, "ETag", file->etag);
  if (g_strcmp0 (soup_message_headers_get_one (request, "If-None-Match"), file->etag) == 0)
    {
      soup_server_message_set_status (message, SOUP_STATUS_NOT_MODIFIED, NULL);
      return;
    }

  soup_message_headers_replace (response, "Content-Type", file->type);
  if (gzipped)
    soup_message_headers_replace (response, "Content-Encoding", "gzip");
  soup_message_body_append_bytes (soup_server_message_get_response_body (message),
                                  gzipped ? file->gzipped : file->plain);
  soup_server_message_set_status (message, SOUP_STATUS_OK, NULL);
}

HuPages *
hu_pages_new (void)
{
  HuPages *self = g_new (HuPages, 1);

  self->files = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_file);
  return self;
}

void
hu_pages_free (HuPages *self)
{
  g_hash_table_unref (self->files);
  g_free (self);
}
