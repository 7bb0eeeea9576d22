/* Changes the language of the messages, to a code such as "de", or back to "en". */

#pragma once

#include <locale.h>

#include "core/nonet-catalog.h"

/* gettext ignores LANGUAGE in a locale whose name starts with "C.", so this names its folder. */
static inline void
speak (const char *language)
{
  g_setenv ("LANGUAGE", language, TRUE);
  g_assert_nonnull (setlocale (LC_MESSAGES, "/C.utf8"));
  nonet_catalog_bind ();
}
