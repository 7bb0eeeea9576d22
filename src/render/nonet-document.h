/* Writes a booklet as a PDF, SVG or PNG file. It blocks, and may run on any thread. */

#pragma once

#include "render/nonet-booklet.h"
#include "render/nonet-paper.h"

G_BEGIN_DECLS

/* SVG and PNG have no pages, so they show one below another. */
typedef enum
{
  NONET_DOCUMENT_PDF,
  NONET_DOCUMENT_SVG,
  NONET_DOCUMENT_PNG,
} NonetDocumentFormat;

/* Goes by the ending of @path, in either case. */
gboolean nonet_document_format_from_path (const char *path, NonetDocumentFormat *format);

/* A failure leaves @path as it was. */
gboolean nonet_document_save (const NonetBooklet *booklet,
                              NonetPaper paper,
                              NonetDocumentFormat format,
                              const char *path,
                              GError **error);

/* The board alone, with its title and author as a caption. */
gboolean nonet_document_save_picture (NonetPuzzle *puzzle,
                                      NonetDocumentFormat format,
                                      const char *path,
                                      GError **error);

G_END_DECLS
