/* NonetFormat: one way to keep puzzles as text, and the table of all of them. */

#pragma once

#include <json-glib/json-glib.h>

#include "formats/nonet-finds.h"

#define NONET_FORMAT_CLASSIC_ONLY (1U << NONET_MODE_CLASSIC)
#define NONET_FORMAT_ALL_MODES G_MAXUINT

typedef struct _NonetText NonetText;
typedef struct _NonetWriter NonetWriter;
typedef struct _NonetXml NonetXml;

/* What the formats keep between the puzzles of one stream. */
typedef struct
{
  NonetSource *source;
  NonetFinds *finds;
  NonetRules *classic;       /* for the puzzles to share */
  guint64 line;              /* the one that an error names; at first the one that was recognized */
  gboolean lost;             /* set with an error after which no next entry can be found */
  gboolean after_line;       /* the last puzzle stood on one line */
  gboolean after_bare_line;  /* the last line was a puzzle's 81 digits and dots, and nothing else */
  gboolean in_array;         /* of JSON */
  gboolean in_broken_object; /* of JSON, whose end cannot be found */
  NonetText *text;
  NonetXml *xml; /* NULL outside an XML document */
} NonetReaderState;

/* A format fills in the groups of members that apply to it. */
typedef struct
{
  /* Whether @text, the rest of a line, starts something in this format. */
  gboolean (*recognize) (const NonetReaderState *state, const char *text);
  /* Skips at least some of the @text it recognized, and all of an entry that it refuses. NULL and
   * no error if that was no puzzle, or if it was added to the finds.
   */
  NonetPuzzle *(*read) (NonetReaderState *state, const char *text, GError **error);

  /* For the JSON of another program. */
  gboolean (*recognize_json) (JsonObject *object);
  NonetPuzzle *(*read_json) (JsonObject *object, GError **error);

  /* For a format that can be written, which is done through a NonetWriter. */
  const char *id;
  const char *name;   /* untranslated */
  const char *ending; /* of a file name, without the dot */
  guint modes;        /* bit n is set if it can hold the mode n */
  /* Appends whole lines. @solution may be NULL. */
  void (*write) (const NonetPuzzle *puzzle, const guint8 *solution, GString *text);
  /* If set, it writes the puzzles after the first. */
  void (*write_more) (const NonetWriter *writer, const NonetPuzzle *puzzle, GString *text);
  const char *tail; /* what closes a document, or NULL */
} NonetFormat;

extern const NonetFormat nonet_format_cages;
extern const NonetFormat nonet_format_exchange;
extern const NonetFormat nonet_format_fpuzzles;
extern const NonetFormat nonet_format_gnome;
extern const NonetFormat nonet_format_grid;
extern const NonetFormat nonet_format_json;
extern const NonetFormat nonet_format_killer;
extern const NonetFormat nonet_format_line;
extern const NonetFormat nonet_format_link;
extern const NonetFormat nonet_format_opensudoku;
extern const NonetFormat nonet_format_sdk;
extern const NonetFormat nonet_format_sdm;
extern const NonetFormat nonet_format_solo_id;
extern const NonetFormat nonet_format_solo_save;
extern const NonetFormat nonet_format_ss;
extern const NonetFormat nonet_format_sudokupad;
extern const NonetFormat nonet_format_text;
extern const NonetFormat nonet_format_xml;

/* Never NULL: the last reader of the table takes whatever the others do not. */
const NonetFormat *nonet_format_recognize (const NonetReaderState *state, const char *text);
/* Reads a JSON value with the format that recognizes it, or else as Nonet's own. */
NonetPuzzle *nonet_format_read_json (JsonNode *node, GError **error);
/* The same, but of a value in no known format it adds the grids to the finds. */
NonetPuzzle *nonet_format_read_any_json (NonetReaderState *state, JsonNode *node, GError **error);

/* Counts through the formats that can be written, from 0. NULL after the last. */
const NonetFormat *nonet_format_get_writable (guint index);
/* Translated. */
const char *nonet_format_get_name (const NonetFormat *self);
gboolean nonet_format_can_hold (const NonetFormat *self, NonetMode mode);
/* The format to write puzzles of @mode in. The error names the formats that would do. */
const NonetFormat *nonet_format_find (const char *id, NonetMode mode, GError **error);
