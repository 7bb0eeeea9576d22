#include "config.h"

#include "core/nonet-mode.h"

#include <glib/gi18n.h>

static const struct
{
  const char *id;
  const char *name;
  const char *rule;
} modes[NONET_N_MODES] = {
  { "classic", NC_ ("mode", "Classic"), N_ ("Every row, column and box holds 1 to 9") },
  { "jigsaw", NC_ ("mode", "Jigsaw"), N_ ("Irregular regions take the place of boxes") },
  { "diagonal", NC_ ("mode", "Diagonal"), N_ ("Both long diagonals hold 1 to 9 too") },
  { "killer", NC_ ("mode", "Killer"), N_ ("Each cage adds up to its sum, without repeats") },
};

const char *
nonet_mode_get_id (NonetMode mode)
{
  g_return_val_if_fail (mode < NONET_N_MODES, "");

  return modes[mode].id;
}

const char *
nonet_mode_get_name (NonetMode mode)
{
  g_return_val_if_fail (mode < NONET_N_MODES, "");

  return g_dpgettext2 (NULL, "mode", modes[mode].name);
}

const char *
nonet_mode_get_rule (NonetMode mode)
{
  g_return_val_if_fail (mode < NONET_N_MODES, "");

  return _ (modes[mode].rule);
}

gboolean
nonet_mode_from_id (const char *id, NonetMode *mode)
{
  for (NonetMode each = 0; each < NONET_N_MODES; each++)
    if (g_strcmp0 (id, modes[each].id) == 0)
      {
        *mode = each;
        return TRUE;
      }

  return FALSE;
}
