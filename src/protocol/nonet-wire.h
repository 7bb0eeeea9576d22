/* The parts that messages are made of, for their readers and writers. */

#pragma once

#include "core/nonet-category.h"
#include "core/nonet-grid.h"
#include "formats/nonet-json-member.h"
#include "protocol/nonet-invite.h"
#include "protocol/nonet-protocol.h"

/* The size of a buffer that holds any valid nickname. */
#define NONET_NICKNAME_SIZE (NONET_NICKNAME_MAX * 4 + 1)

/* The right to one seat in a room. The token is a secret. */
typedef struct
{
  NonetRoomCode code;
  char token[NONET_TOKEN_LENGTH + 1];
} NonetTicket;

/* An object that states the protocol's version. */
JsonObject *nonet_wire_new (void);
/* Fails with NONET_PROTOCOL_ERROR_VERSION if the object states another version. */
JsonObject *nonet_wire_parse (const char *text, gsize length, GError **error);

/* Each member is required.  */
gboolean nonet_wire_get_time (JsonObject *object, const char *name, gint64 *value, GError **error);
gboolean nonet_wire_get_grid (JsonObject *object, guint8 grid[NONET_CELLS], GError **error);
gboolean nonet_wire_get_category (JsonObject *object, NonetCategory *category, GError **error);
gboolean nonet_wire_get_code (JsonObject *object, NonetRoomCode *code, GError **error);
gboolean nonet_wire_get_nickname (JsonObject *object,
                                  char nickname[NONET_NICKNAME_SIZE],
                                  GError **error);
/* One that a player chooses now, which must also be visible. */
gboolean nonet_wire_get_new_nickname (JsonObject *object,
                                      char nickname[NONET_NICKNAME_SIZE],
                                      GError **error);
gboolean nonet_wire_get_token (JsonObject *object,
                               char token[NONET_TOKEN_LENGTH + 1],
                               GError **error);
gboolean nonet_wire_get_ticket (JsonObject *object, NonetTicket *ticket, GError **error);

void nonet_wire_set_ticket (JsonObject *object, const NonetTicket *ticket);
void nonet_wire_set_grid (JsonObject *object, const guint8 grid[NONET_CELLS]);
void nonet_wire_set_category (JsonObject *object, NonetCategory category);
