/* The functions that tell each technique, a file a family. Private to the coach. */

#pragma once

#include "coach/nonet-names.h"

G_BEGIN_DECLS

/* nonet-tell-singles.c */
void nonet_tell_hidden_single (NonetTeller *teller);
void nonet_tell_naked_single (NonetTeller *teller);

G_END_DECLS
