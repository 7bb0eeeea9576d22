/* NonetKind: a mode together with a level. */

#pragma once

#include "core/nonet-level.h"
#include "core/nonet-mode.h"

G_BEGIN_DECLS

typedef struct
{
  NonetMode mode;
  NonetLevel level;
} NonetKind;

#define NONET_KIND_DEFAULT ((NonetKind){ NONET_MODE_CLASSIC, NONET_LEVEL_MEDIUM })

/* The id is such as "killer-hard". A bad one leaves @kind as it was. */
char *nonet_kind_dup_id (NonetKind kind);
gboolean nonet_kind_from_id (const char *id, NonetKind *kind);

/* A translated caption such as "Killer · Hard"; the mode alone for NONET_LEVEL_NONE. */
char *nonet_kind_dup_caption (NonetKind kind);

G_END_DECLS
