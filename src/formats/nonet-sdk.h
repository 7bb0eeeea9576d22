/* NonetSdk: the headers and sections that SadMan Sudoku and SudoCue put around a grid. */

#pragma once

#include "formats/nonet-heading.h"

G_BEGIN_DECLS

/* Start with a zeroed one. */
typedef struct
{
  NonetHeading heading;
  gboolean after_puzzle;     /* after the section with the givens */
  gboolean in_other_section; /* whose lines may look just like a puzzle */
} NonetSdk;

gboolean nonet_sdk_is_section (const char *text);
/* Takes in a line that is a section's name or a comment, which may be a header. */
void nonet_sdk_read (NonetSdk *self, const char *text);
void nonet_sdk_write_headers (const NonetPuzzle *puzzle, GString *text);

G_END_DECLS
