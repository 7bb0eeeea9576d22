/* NonetMode: the four kinds of Sudoku, and their names. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  NONET_MODE_CLASSIC,
  NONET_MODE_JIGSAW,
  NONET_MODE_DIAGONAL,
  NONET_MODE_KILLER,
} NonetMode;

#define NONET_N_MODES 4

/* The id is what files and scripts use; the name and the rule are translated. */
const char *nonet_mode_get_id (NonetMode mode);
const char *nonet_mode_get_name (NonetMode mode);
const char *nonet_mode_get_rule (NonetMode mode);
gboolean nonet_mode_from_id (const char *id, NonetMode *mode);

G_END_DECLS
