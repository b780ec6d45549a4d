#pragma once

#include <libsoup/soup.h>

G_BEGIN_DECLS

/* The player's page and its files. They are compiled in, so no request can name a file on disk. */
typedef struct _HuPages HuPages;

HuPages *hu_pages_new (void);
void hu_pages_free (HuPages *self);

/* Answers with the file at @path, or with 404. */
void hu_pages_serve (HuPages *self, SoupServerMessage *message, const char *path);

G_END_DECLS
