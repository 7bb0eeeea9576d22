#include "config.h"

#include "protocol/nonet-friendship.h"

#include <glib/gi18n.h>

#include "core/nonet-error.h"

#define HALF (NONET_FRIEND_CODE_LENGTH / 2)

static const char *const group_ids[NONET_N_FRIEND_GROUPS] = {
  [NONET_GROUP_SENT] = "sent",         [NONET_GROUP_FRIENDS] = "friends",
  [NONET_GROUP_RECEIVED] = "received", [NONET_GROUP_DECLINED] = "declined",
  [NONET_GROUP_INVITES] = "invites",   [NONET_GROUP_BLOCKED] = "blocked",
};

gboolean
nonet_friend_code_parse (const char *text, NonetFriendCode *code, GError **error)
{
  return nonet_code_parse (text, NONET_FRIEND_CODE_LENGTH, code->text) ||
         nonet_error_malformed (
             error,
             _ ("A friend code is eight letters and digits, without I, L, O, U, 0, 1, 2, 5 or 8."));
}

char *
nonet_friend_code_dup_caption (const char *code)
{
  return g_strdup_printf ("%.*s-%s", HALF, code, code + MIN (strlen (code), HALF));
}

const char *
nonet_friend_group_get_id (NonetFriendGroup group)
{
  return group_ids[group];
}

gboolean
nonet_friend_group_has_rooms (NonetFriendGroup group)
{
  return group == NONET_GROUP_DECLINED || group == NONET_GROUP_INVITES;
}

gboolean
nonet_friendship_get_code (JsonObject *object, NonetFriendCode *code, GError **error)
{
  const char *text;

  return nonet_json_member_string (object, "code", NONET_JSON_REQUIRED, &text, error) &&
         nonet_friend_code_parse (text, code, error);
}

gboolean
nonet_friendship_get_room (JsonObject *object, NonetRoomCode *room, GError **error)
{
  const char *text;

  return nonet_json_member_string (object, "room", NONET_JSON_REQUIRED, &text, error) &&
         nonet_room_code_parse (text, room, error);
}
