/* NonetFormat: one way to keep puzzles as text, and the table of all of them. */

#pragma once

#include "core/nonet-puzzle.h"
#include "formats/nonet-source.h"

G_BEGIN_DECLS

/* What a format keeps between the puzzles of one stream. */
typedef struct
{
  NonetSource *source;
  gboolean in_array;   /* of JSON */
  NonetRules *classic; /* for the puzzles to share */
} NonetReading;

typedef struct
{
  const char *id;
  guint modes; /* bit n is set if it can hold the mode n */

  /* Whether @text, the rest of a line, starts something in this format. */
  gboolean (*recognize) (const NonetReading *reading, const char *text);
  /* Skips at least some of the @text it recognized. NULL and no error if that was no puzzle. */
  NonetPuzzle *(*read) (NonetReading *reading,
                        const char *text,
                        GCancellable *cancellable,
                        GError **error);
  /* Appends whole lines. @solution may be NULL. */
  void (*write) (const NonetPuzzle *puzzle, const guint8 *solution, GString *text);
} NonetFormat;

extern const NonetFormat nonet_format_json;
extern const NonetFormat nonet_format_line;

/* Never NULL: the last format of the table takes whatever the others do not. */
const NonetFormat *nonet_format_recognize (const NonetReading *reading, const char *text);
/* The format to write puzzles of @mode in. The error names the formats that would do. */
const NonetFormat *nonet_format_find (const char *id, NonetMode mode, GError **error);

G_END_DECLS
