/* Writes one puzzle to a file, on a worker thread. A failure leaves the file as it was. */

#pragma once

#include <gio/gio.h>

#include "formats/nonet-format.h"
#include "render/nonet-document.h"

G_BEGIN_DECLS

typedef struct
{
  const NonetFormat *format; /* NULL for a picture */
  NonetDocumentFormat picture;
} NonetExport;

/* A file name made from the title. */
char *nonet_export_dup_name (const NonetPuzzle *puzzle, const char *ending);

/* @source is what @callback gets. */
void nonet_export_async (gpointer source,
                         NonetExport as,
                         NonetPuzzle *puzzle,
                         GFile *file,
                         GAsyncReadyCallback callback);
gboolean nonet_export_finish (GAsyncResult *result, GError **error);

G_END_DECLS
