#include "config.h"

#include "core/nonet-level.h"

#include <glib/gi18n.h>

static const struct
{
  const char *id;
  const char *name;
} levels[NONET_N_LEVELS] = {
  { "easy", NC_ ("level", "Easy") },     { "medium", NC_ ("level", "Medium") },
  { "hard", NC_ ("level", "Hard") },     { "expert", NC_ ("level", "Expert") },
  { "master", NC_ ("level", "Master") },
};

const char *
nonet_level_get_id (NonetLevel level)
{
  g_return_val_if_fail (level >= 0 && level < NONET_N_LEVELS, "");

  return levels[level].id;
}

const char *
nonet_level_get_name (NonetLevel level)
{
  g_return_val_if_fail (level >= 0 && level < NONET_N_LEVELS, "");

  return g_dpgettext2 (NULL, "level", levels[level].name);
}

gboolean
nonet_level_from_id (const char *id, NonetLevel *level)
{
  for (NonetLevel each = 0; each < NONET_N_LEVELS; each++)
    if (g_strcmp0 (id, levels[each].id) == 0)
      {
        *level = each;
        return TRUE;
      }

  return FALSE;
}
