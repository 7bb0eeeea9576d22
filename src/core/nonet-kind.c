#include "config.h"

#include "core/nonet-kind.h"

#include <glib/gi18n.h>

char *
nonet_kind_dup_id (NonetKind kind)
{
  return g_strjoin ("-", nonet_mode_get_id (kind.mode), nonet_level_get_id (kind.level), NULL);
}

gboolean
nonet_kind_from_id (const char *id, NonetKind *kind)
{
  g_auto (GStrv) parts = g_strsplit (id, "-", 2);
  NonetKind found;

  if (!nonet_mode_from_id (parts[0], &found.mode) || !nonet_level_from_id (parts[1], &found.level))
    return FALSE;

  *kind = found;

  return TRUE;
}

char *
nonet_kind_dup_caption (NonetKind kind)
{
  if (kind.level == NONET_LEVEL_NONE)
    return g_strdup (nonet_mode_get_name (kind.mode));

  /* Translators: a mode and a level, such as "Killer · Hard" */
  return g_strdup_printf (C_ ("caption", "%s · %s"), nonet_mode_get_name (kind.mode),
                          nonet_level_get_name (kind.level));
}
