/* The errors that a puzzle or a stored file can cause. Their messages are for the player. */

#pragma once

#include <glib.h>

#define NONET_ERROR (nonet_error_quark ())

typedef enum
{
  NONET_ERROR_MALFORMED,   /* the text does not follow its format */
  NONET_ERROR_TOO_NEW,     /* a later release wrote it */
  NONET_ERROR_TOO_LARGE,   /* it is beyond a stated limit */
  NONET_ERROR_BAD_RULES,   /* the regions or cages make no Sudoku */
  NONET_ERROR_NO_SOLUTION, /* nothing satisfies the rules and givens */
  NONET_ERROR_AMBIGUOUS,   /* there is more than one solution */
} NonetError;

GQuark nonet_error_quark (void);

/* Sets NONET_ERROR_MALFORMED, and returns FALSE for the caller to pass on. */
gboolean nonet_error_malformed (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* Sets the G_FILE_ERROR of the errno @code, with the bare cause as its message. Returns FALSE. */
gboolean nonet_error_from_errno (GError **error, int code);
/* As much of a word from a file as a message can quote. */
char *nonet_error_dup_quoted (const char *text);

/* Cuts one of GLib's messages about a file down to its cause, such as "Permission denied.", since
 * the rest is a long path or the name of a temporary file.
 */
void nonet_error_keep_cause (GError **error);
