#include "config.h"

#include "core/nonet-error.h"

#include <errno.h>

G_DEFINE_QUARK (nonet - error - quark, nonet_error)

/* The error's code cannot tell: a full quota, for one, has none of its own. */
void
nonet_error_keep_cause (GError **error)
{
  static const int causes[] = { EACCES,       EDQUOT, EFBIG,  EIO,     EISDIR, ELOOP,
                                ENAMETOOLONG, ENOENT, ENOSPC, ENOTDIR, EPERM,  EROFS };

  if (error == NULL || *error == NULL)
    return;

  for (gsize i = 0; i < G_N_ELEMENTS (causes); i++)
    if (g_str_has_suffix ((*error)->message, g_strerror (causes[i])))
      {
        g_free ((*error)->message);
        (*error)->message = g_strconcat (g_strerror (causes[i]), ".", NULL);
      }
}
