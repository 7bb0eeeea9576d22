/* Signing in with Google. The game makes the verifier and checks the state; the server
 * makes the nonce, and alone sees the client's secret and the ID token.
 */

#include "config.h"

#include "protocol/nonet-oauth.h"
#include "server/accounts/nonet-players.h"
#include "server/nonet-secrets.h"

typedef struct
{
  NonetGrant grant; /* its strings are the request's, and @redirect */
  char *redirect;
  char nickname[NONET_NICKNAME_SIZE];
  JsonObject *claims;
  GError *failure; /* in place of the claims */
} Finish;

static void
finish_free (gpointer data)
{
  Finish *self = data;

  g_free (self->redirect);
  g_clear_pointer (&self->claims, json_object_unref);
  g_clear_error (&self->failure);
  g_free (self);
}

static gboolean
is_on (NonetCall *call, GError **error)
{
  return call->services->google != NULL ||
         nonet_protocol_fail (error, NONET_PROTOCOL_ERROR_SIGN_IN_OFF);
}

static NonetProtocolError
report (const GError *cause)
{
  g_message ("A sign-in with Google failed: %s", cause->message);

  return g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_INVALID_DATA)
             ? NONET_PROTOCOL_ERROR_GOOGLE_REFUSED
             : NONET_PROTOCOL_ERROR_NO_GOOGLE;
}

static gboolean
find_endpoint (NonetCall *call, GError **error)
{
  NonetIssuer *issuer = call->services->google;
  g_autoptr (GError) cause = NULL;
  g_autofree char *endpoint = NULL;

  if (!is_on (call, error))
    return FALSE;

  endpoint = nonet_issuer_find_authorization (issuer, call->cancellable, &cause);
  if (endpoint == NULL)
    return nonet_protocol_fail (error, report (cause));

  json_object_set_string_member (call->answer, "endpoint", endpoint);
  json_object_set_string_member (call->answer, "client_id", nonet_issuer_get_client_id (issuer));

  return TRUE;
}

static gboolean
add_nonce (NonetCall *call, GError **error)
{
  g_autofree char *nonce = nonet_oauth_generate_secret ();
  g_autofree char *hash = nonet_secrets_hash (nonce);
  const char *challenge;
  gint64 port;

  json_object_set_string_member (call->answer, "nonce", nonce);

  return nonet_call_get_string (call, "challenge", &challenge, error) &&
         (nonet_oauth_challenge_is_valid (challenge) || nonet_json_refuse ("challenge", error)) &&
         nonet_json_member_int (call->request, "port", NONET_JSON_REQUIRED, 1, G_MAXUINT16, &port,
                                error) &&
         nonet_database_run (call->database, error,
                             "DELETE FROM google_starts WHERE expires_at <= ?", "x", call->now) &&
         nonet_database_run (call->database, error, "INSERT INTO google_starts VALUES (?, ?, ?, ?)",
                             "ssxx", hash, challenge, port,
                             call->now + (gint64)NONET_OAUTH_SECONDS * 1000);
}

static gboolean
read_finish (NonetCall *call, Finish *finish, GError **error)
{
  return nonet_call_get_string (call, "code", &finish->grant.code, error) &&
         nonet_call_get_string (call, "verifier", &finish->grant.verifier, error) &&
         nonet_call_get_string (call, "nonce", &finish->grant.nonce, error) &&
         (!json_object_has_member (call->request, "nickname") ||
          nonet_wire_get_new_nickname (call->request, finish->nickname, error));
}

/* The verifier is checked here too, since a provider that ignored it would not say so. */
static gboolean
spend_nonce (NonetCall *call, GError **error)
{
  Finish *finish = nonet_call_set_data (call, g_new0 (Finish, 1), finish_free);
  g_autofree char *hash = NULL;
  g_autofree char *challenge = NULL;
  gint64 port = 0;

  if (!is_on (call, error) || !read_finish (call, finish, error))
    return FALSE;

  /* Each wrong try can cost a request to the provider, in the operator's name. */
  if (!nonet_call_may_guess (call, NONET_COUNTER_WRONG_GOOGLE_CODES, error))
    return FALSE;

  hash = nonet_secrets_hash (finish->grant.nonce);
  challenge = nonet_oauth_challenge (finish->grant.verifier);
  if (!nonet_database_query (call->database, error, nonet_sql_row_to_int, &port,
                             "SELECT port FROM google_starts"
                             " WHERE nonce_hash = ? AND challenge = ? AND expires_at > ?",
                             "ssx", hash, challenge, call->now))
    return FALSE;

  if (port == 0)
    return nonet_call_refuse_guess (call, NONET_COUNTER_WRONG_GOOGLE_CODES,
                                    NONET_PROTOCOL_ERROR_GOOGLE_REFUSED, error);

  finish->grant.redirect = finish->redirect = nonet_oauth_redirect ((guint16)port);

  return nonet_database_run (call->database, error,
                             "DELETE FROM google_starts WHERE nonce_hash = ?", "s", hash);
}

/* A failure is left to the next step, on whose thread it can be counted. */
static gboolean
redeem_code (NonetCall *call, GError **error)
{
  Finish *finish = call->data;

  finish->claims = nonet_issuer_redeem (call->services->google, &finish->grant, call->cancellable,
                                        &finish->failure);

  return TRUE;
}

/* The account is found by the subject, since an email address may change hands. */
static gboolean
sign_in (NonetCall *call, GError **error)
{
  Finish *finish = call->data;

  if (finish->claims == NULL)
    return nonet_call_refuse_guess (call, NONET_COUNTER_WRONG_GOOGLE_CODES,
                                    report (finish->failure), error);

  return nonet_players_sign_in (call, nonet_issuer_get_url (call->services->google),
                                json_object_get_string_member (finish->claims, "sub"),
                                json_object_get_string_member (finish->claims, "email"),
                                finish->nickname, error);
}

/* clang-format off */
const NonetRoute nonet_google_routes[] = {
  { "POST", NONET_ROUTE_GOOGLE_START, NONET_ACCESS_ANYONE,
    { NONET_WAIT (find_endpoint), NONET_WRITE (add_nonce) } },
  { "POST", NONET_ROUTE_GOOGLE_FINISH, NONET_ACCESS_ANYONE,
    { NONET_WRITE (spend_nonce), NONET_WAIT (redeem_code), NONET_WRITE (sign_in) } },
  { NULL },
};
/* clang-format on */
