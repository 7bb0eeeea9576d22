#include "config.h"

#include "protocol/nonet-invite.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#include "core/nonet-error.h"
#include "protocol/nonet-protocol.h"

#define LINK_START "nonet://join"
#define ADDRESS_MAX 300
#define BLANKS " \t\r\n"

/* A code that was passed on in a chat may come with any of Unicode's spaces and dashes. */
gboolean
nonet_code_parse (const char *text, gsize length, char *code)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autoptr (GString) kept = g_string_new (NULL);

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar c = g_utf8_get_char (at);

      if (!g_unichar_isspace (c) && g_unichar_type (c) != G_UNICODE_DASH_PUNCTUATION)
        g_string_append_c (kept, g_ascii_toupper (*at));
    }

  if (kept->len != length || strspn (kept->str, NONET_CODE_ALPHABET) != length)
    return FALSE;

  g_strlcpy (code, kept->str, length + 1);

  return TRUE;
}

gboolean
nonet_room_code_parse (const char *text, NonetRoomCode *code, GError **error)
{
  return nonet_code_parse (text, NONET_ROOM_CODE_LENGTH, code->text) ||
         nonet_error_malformed (
             error,
             _ ("A room code is six letters and digits, without I, L, O, U, 0, 1, 2, 5 or 8."));
}

/* The player is asked to trust an address by its looks, so it may hide nothing. */
static gboolean
is_plain (const char *text, const char *punctuation)
{
  for (const char *at = text; *at != '\0'; at++)
    if (!g_ascii_isalnum (*at) && strchr (punctuation, *at) == NULL)
      return FALSE;

  return TRUE;
}

static gboolean
is_server (GUri *uri)
{
  const char *scheme = g_uri_get_scheme (uri);
  const char *host = g_uri_get_host (uri);

  return (g_str_equal (scheme, "http") || g_str_equal (scheme, "https")) && host != NULL &&
         *host != '\0' && is_plain (host, g_hostname_is_ip_address (host) ? ".:" : ".-_") &&
         is_plain (g_uri_get_path (uri), "/.-_~") && g_uri_get_port (uri) != 0 &&
         g_uri_get_userinfo (uri) == NULL && g_uri_get_query (uri) == NULL &&
         g_uri_get_fragment (uri) == NULL;
}

char *
nonet_server_url_parse (const char *text, GError **error)
{
  g_autofree char *trimmed = g_strstrip (g_strdup (text));
  gboolean bare = strstr (trimmed, "://") == NULL;
  g_autofree char *whole = g_strconcat (bare ? "http://" : "", trimmed, NULL);
  g_autoptr (GUri) uri = g_uri_parse (whole, G_URI_FLAGS_NONE, NULL);
  g_autofree char *host = NULL;
  g_autofree char *path = NULL;
  int port;

  if (uri == NULL || strlen (whole) > ADDRESS_MAX || !is_server (uri))
    {
      nonet_error_malformed (
          error, _ ("A server’s address is a name or a number, with a port if needed, and may "
                    "start with http:// or https://."));
      return NULL;
    }

  host = g_ascii_strdown (g_uri_get_host (uri), -1);
  path = g_strdup (g_uri_get_path (uri));
  for (gsize end = strlen (path); end > 0 && path[end - 1] == '/'; end--)
    path[end - 1] = '\0';

  port = g_uri_get_port (uri);
  if (bare && port < 0)
    port = NONET_PROTOCOL_PORT;
  else if (port == (g_str_equal (g_uri_get_scheme (uri), "https") ? 443 : 80))
    port = -1;

  return g_uri_join (G_URI_FLAGS_NONE, g_uri_get_scheme (uri), NULL, host, port, path, NULL, NULL);
}

/* GLib and libcurl resolve “localhost” themselves, and only ever to loopback. */
gboolean
nonet_url_is_loopback (const char *url)
{
  g_autofree char *host = NULL;
  g_autoptr (GInetAddress) address = NULL;

  if (!g_uri_split_network (url, G_URI_FLAGS_ENCODED, NULL, &host, NULL, NULL))
    return FALSE;

  address = g_inet_address_new_from_string (host);

  return address != NULL ? g_inet_address_get_is_loopback (address)
                         : g_ascii_strcasecmp (host, "localhost") == 0;
}

gboolean
nonet_url_is_secure (const char *url)
{
  return g_strcmp0 (g_uri_peek_scheme (url), "https") == 0 || nonet_url_is_loopback (url);
}

char *
nonet_invite_write (const char *address, const NonetRoomCode *code)
{
  g_autofree char *escaped = g_uri_escape_string (address, ":/", FALSE);

  return g_strdup_printf (LINK_START "?server=%s&code=%s", escaped, code->text);
}

gboolean
nonet_invite_detect (const char *text)
{
  return g_ascii_strncasecmp (text + strspn (text, BLANKS), LINK_START, strlen (LINK_START)) == 0;
}

char *
nonet_invite_read (const char *text, NonetRoomCode *code, GError **error)
{
  g_autofree char *link = g_strstrip (g_strdup (text));
  g_autoptr (GHashTable) parameters = NULL;
  const char *query = strchr (link, '?');

  if (nonet_invite_detect (link) && query != NULL)
    parameters = g_uri_parse_params (query + 1, -1, "&", G_URI_PARAMS_NONE, NULL);

  if (parameters == NULL || !g_hash_table_contains (parameters, "server") ||
      !g_hash_table_contains (parameters, "code"))
    {
      nonet_error_malformed (error, _ ("The invite link is incomplete. Ask for it again."));
      return NULL;
    }

  if (!nonet_room_code_parse (g_hash_table_lookup (parameters, "code"), code, error))
    return NULL;

  return nonet_server_url_parse (g_hash_table_lookup (parameters, "server"), error);
}
