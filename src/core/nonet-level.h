/* NonetLevel: how hard a puzzle is, and the names of the levels. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  NONET_LEVEL_NONE = -1, /* a puzzle from elsewhere that states no level */
  NONET_LEVEL_EASY,
  NONET_LEVEL_MEDIUM,
  NONET_LEVEL_HARD,
  NONET_LEVEL_EXPERT,
  NONET_LEVEL_MASTER,
} NonetLevel;

#define NONET_N_LEVELS 5

/* The id is what files and scripts use; the name is translated. Not for NONET_LEVEL_NONE. */
const char *nonet_level_get_id (NonetLevel level);
const char *nonet_level_get_name (NonetLevel level);
gboolean nonet_level_from_id (const char *id, NonetLevel *level);

G_END_DECLS
