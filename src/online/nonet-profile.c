#include "config.h"

#include "online/nonet-profile.h"

#include <glib/gi18n.h>

#include "protocol/nonet-wire.h"

#define CODE_MAX_LENGTH 16
#define EMAIL_MAX_LENGTH 254

static const char *const joining_ids[] = { "yes", "no", "ask", NULL };

static gboolean
get_line (JsonObject *object, const char *name, gsize most, char **line, GError **error)
{
  const char *text = "";

  if (!nonet_json_member_string (object, name, NONET_JSON_OPTIONAL, &text, error))
    return FALSE;

  if (strlen (text) > most || strpbrk (text, "\r\n") != NULL)
    return nonet_json_refuse (name, error);

  *line = g_strdup (text);

  return TRUE;
}

NonetProfile *
nonet_profile_parse (const char *server, JsonObject *account, GError **error)
{
  g_autoptr (NonetProfile) self = g_new0 (NonetProfile, 1);
  char nickname[NONET_NICKNAME_SIZE];

  self->server = nonet_server_url_parse (server, error);
  if (self->server == NULL || !nonet_wire_get_nickname (account, nickname, error) ||
      !get_line (account, "code", CODE_MAX_LENGTH, &self->code, error) ||
      !get_line (account, "email", EMAIL_MAX_LENGTH, &self->email, error))
    return NULL;

  self->nickname = g_strdup (nickname);

  return g_steal_pointer (&self);
}

gboolean
nonet_profile_parse_token (NonetProfile *self, JsonObject *object, GError **error)
{
  self->token = g_malloc0 (NONET_TOKEN_LENGTH + 1);

  return nonet_wire_get_token (object, self->token, error);
}

NonetProfile *
nonet_profile_copy (const NonetProfile *self)
{
  NonetProfile *copy = g_new (NonetProfile, 1);

  copy->server = g_strdup (self->server);
  copy->nickname = g_strdup (self->nickname);
  copy->code = g_strdup (self->code);
  copy->email = g_strdup (self->email);
  copy->secret = g_strdup (self->secret);
  copy->token = g_strdup (self->token);
  copy->joining = self->joining;

  return copy;
}

void
nonet_profile_free (NonetProfile *self)
{
  g_free (self->server);
  g_free (self->nickname);
  g_free (self->code);
  g_free (self->email);
  g_free (self->token);
  g_free (self->secret);
  g_free (self);
}

static gpointer
read_profile (JsonObject *object, GError **error)
{
  g_autoptr (NonetProfile) self = NULL;
  const char *server;
  const char *secret = NULL;

  if (!nonet_json_member_string (object, "server", NONET_JSON_REQUIRED, &server, error))
    return NULL;

  self = nonet_profile_parse (server, object, error);
  if (self == NULL ||
      !nonet_json_member_string (object, "secret", NONET_JSON_OPTIONAL, &secret, error) ||
      (secret == NULL && !nonet_profile_parse_token (self, object, error)) ||
      !nonet_json_member_choice (object, "joining", NONET_JSON_OPTIONAL, joining_ids,
                                 &self->joining, error))
    return NULL;

  self->secret = g_strdup (secret);

  return g_steal_pointer (&self);
}

const NonetFileFormat nonet_profile_format = {
  1,
  N_ ("You are signed out, as your sign-in could not be read."),
  read_profile,
  (GDestroyNotify)nonet_profile_free,
};

JsonObject *
nonet_profile_write (const NonetProfile *self)
{
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "server", self->server);
  json_object_set_string_member (object, "nickname", self->nickname);
  json_object_set_string_member (object, "code", self->code);
  json_object_set_string_member (object, "email", self->email);
  json_object_set_string_member (object, "joining", joining_ids[self->joining]);

  if (self->secret != NULL)
    json_object_set_string_member (object, "secret", self->secret);
  else
    json_object_set_string_member (object, "token", self->token);

  return object;
}
