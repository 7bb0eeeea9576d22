#include "config.h"

#include "core/nonet-error.h"

#include <errno.h>

#define MAX_QUOTED_LENGTH 64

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

gboolean
nonet_error_malformed (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error,
                     g_error_new_valist (NONET_ERROR, NONET_ERROR_MALFORMED, format, arguments));
  va_end (arguments);

  return FALSE;
}

gboolean
nonet_error_from_errno (GError **error, int code)
{
  g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (code), "%s.", g_strerror (code));

  return FALSE;
}

char *
nonet_error_dup_quoted (const char *text)
{
  return g_utf8_substring (text, 0, MIN (g_utf8_strlen (text, -1), MAX_QUOTED_LENGTH));
}
