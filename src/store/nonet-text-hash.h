/* A key that stands for a text in a GHashTable, which then needs no copy of the text.
 *
 * It is the 64 bits of FNV-1a. The chance that two among 50,000 ids share one is about 1 in 10^10.
 */

#pragma once

#include <glib.h>

static inline gpointer
nonet_text_hash (const char *text)
{
  guint64 hash = G_GUINT64_CONSTANT (0xcbf29ce484222325);

  for (; *text != '\0'; text++)
    hash = (hash ^ (guchar)*text) * G_GUINT64_CONSTANT (0x100000001b3);

  return GSIZE_TO_POINTER (hash);
}
