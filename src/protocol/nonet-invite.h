/* How a friend finds a room: its code, its server's address, and the link that carries both. */

#pragma once

#include <glib.h>

/* No 0, O, 1, I or L, and no 2, 5, 8 or U beside Z, S, B and V. */
#define NONET_CODE_ALPHABET "ABCDEFGHJKMNPQRSTVWXYZ34679"
#define NONET_ROOM_CODE_LENGTH 6

typedef struct
{
  char text[NONET_ROOM_CODE_LENGTH + 1];
} NonetRoomCode;

/* Both take any letter case, and skip spaces and dashes. @code has room for @length and a nul. */
gboolean nonet_code_parse (const char *text, gsize length, char *code);
gboolean nonet_room_code_parse (const char *text, NonetRoomCode *code, GError **error);

/* Gives an address its one form, "http[s]://HOST[:PORT][/PATH]", to which a route can be added.
 * Without a scheme it is http, on NONET_PROTOCOL_PORT unless it names a port.
 */
char *nonet_server_url_parse (const char *text, GError **error);
/* Whether the host of @url is this computer. */
gboolean nonet_url_is_loopback (const char *url);
/* Whether nobody else can read what is sent to @url: it has TLS, or is on this computer. */
gboolean nonet_url_is_secure (const char *url);

char *nonet_invite_write (const char *address, const NonetRoomCode *code);
/* Whether @text is meant as an invite link, sound or not. */
gboolean nonet_invite_detect (const char *text);
/* Returns the server's address. */
char *nonet_invite_read (const char *text, NonetRoomCode *code, GError **error);
