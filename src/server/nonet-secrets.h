/* Seat tokens and room codes, from the system's random source. */

#pragma once

#include "protocol/nonet-seating.h"

G_BEGIN_DECLS

void nonet_secrets_draw_code (NonetCode *code);
void nonet_secrets_draw_token (char token[NONET_TOKEN_LENGTH + 1]);
/* All that the server keeps of a token. */
char *nonet_secrets_hash (const char *token);

G_END_DECLS
