#include "config.h"

#include "server/nonet-limits.h"

#include <glib/gi18n.h>

#define MOST 1e9
#define SECONDS(field) G_STRUCT_OFFSET (NonetLimits, field), 1000
#define COUNT(field) G_STRUCT_OFFSET (NonetLimits, field), 1

typedef struct
{
  const char *option;
  glong offset;
  gint64 scale;
  double usual;
  const char *description;
} Limit;

/* What an address may use is enough for forty players behind it. What it may guess is not more for
 * that.
 */
static const Limit limits[] = {
  { "countdown", SECONDS (countdown), 3, N_ ("The countdown before a battle") },
  { "offline-limit", SECONDS (offline), 120, N_ ("The time offline that loses a battle") },
  { "outage-grace", SECONDS (grace), 30, N_ ("How long a battle waits after an outage") },
  { "expiry", SECONDS (expiry), 3600, N_ ("How long a room lasts with nobody in it") },
  { "idle-timeout", SECONDS (idle), 15, N_ ("How long a connection may be silent") },
  { "code-expiry", SECONDS (code_life), 600, N_ ("How long a sign-in code lasts") },
  { "token-expiry", SECONDS (token_life), 7776000, N_ ("How long a sign-in lasts unused") },
  { "min-cell-time", SECONDS (cell_time), 0.25,
    N_ ("The least time for each empty cell of a ranked game") },
  { "max-body", COUNT (body), 4096, N_ ("Bytes in the body of a request") },
  { "max-message", COUNT (message), 1024, N_ ("Bytes in a WebSocket message") },
  { "max-sync-bytes", COUNT (sync_bytes), 32000000, N_ ("Bytes that one player may sync") },
  { "max-message-rate", COUNT (message_rate), 60, N_ ("Messages a second on one WebSocket") },
  { "max-request-rate", COUNT (request_rate), 4000, N_ ("Requests a minute from one address") },
  { "max-wrong-codes", COUNT (wrong_codes), 10, N_ ("Wrong room codes a minute from one address") },
  { "max-address-mails", COUNT (address_mails), 120,
    N_ ("Mails an hour asked for by one address") },
  { "max-mailbox-mails", COUNT (mailbox_mails), 5, N_ ("Mails an hour to one email address") },
  { "max-code-tries", COUNT (code_tries), 5, N_ ("Tries at one sign-in code") },
  { "max-address-tries", COUNT (address_tries), 100,
    N_ ("Wrong sign-in codes an hour from one address") },
  { "max-address-rooms", COUNT (address_rooms), 100, N_ ("Open rooms made by one address") },
  { "max-address-connections", COUNT (address_connections), 256,
    N_ ("Connections from one address") },
  { "max-deal-rate", COUNT (deal_rate), 120, N_ ("Ranked games a minute dealt to one address") },
  { "max-open-games", COUNT (open_games), 10, N_ ("Unfinished ranked games of one player") },
  { "max-rooms", COUNT (rooms), 5000, N_ ("Open rooms in all") },
  { "max-connections", COUNT (connections), 4000, N_ ("Connections in all") },
  { "invite-expiry", SECONDS (invite_life), 600, N_ ("How long an invitation to a friend lasts") },
  { "max-friends", COUNT (friends), 200, N_ ("Friends of one player") },
  { "max-friend-requests", COUNT (friend_requests), 50,
    N_ ("Unanswered friend requests from or to one player") },
};

static gboolean
parse_limit (const char *option, const char *text, gpointer data, GError **error)
{
  const Limit *limit = limits;
  char *end;
  double value = g_ascii_strtod (text, &end);

  while (!g_str_equal (option + strlen ("--"), limit->option))
    limit++;

  if (*end != '\0' || !(value * (double)limit->scale >= 1 && value <= MOST))
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                   _ ("%s needs a number above 0 and up to a billion, not “%s”."), option, text);
      return FALSE;
    }

  G_STRUCT_MEMBER (gint64, data, limit->offset) = (gint64)(value * (double)limit->scale);
  return TRUE;
}

/* An option group does not own its texts. The number is written as the option reads it. */
static const char *
describe (const Limit *limit)
{
  char usual[G_ASCII_DTOSTR_BUF_SIZE];
  /* Translators: what a limit is for, then a number */
  g_autofree char *text = g_strdup_printf (_ ("%s (default: %s)"), _ (limit->description),
                                           g_ascii_dtostr (usual, sizeof usual, limit->usual));

  return g_intern_string (text);
}

GOptionGroup *
nonet_limits_init (NonetLimits *self)
{
  GOptionGroup *group =
      g_option_group_new ("limits", _ ("Limits:"), _ ("Show the limits"), self, NULL);

  for (const Limit *limit = limits; limit < limits + G_N_ELEMENTS (limits); limit++)
    {
      const GOptionEntry entries[] = {
        { limit->option, 0, 0, G_OPTION_ARG_CALLBACK, parse_limit, describe (limit),
          limit->scale > 1 ? _ ("SECONDS") : "N" },
        G_OPTION_ENTRY_NULL,
      };

      G_STRUCT_MEMBER (gint64, self, limit->offset) = (gint64)(limit->usual * (double)limit->scale);
      g_option_group_add_entries (group, entries);
    }

  return group;
}
