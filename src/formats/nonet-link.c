#include "config.h"

#include "formats/nonet-link.h"

#include "formats/nonet-json.h"

char *
nonet_link_from_puzzle (const NonetPuzzle *puzzle)
{
  g_autoptr (JsonNode) node = nonet_json_from_puzzle (puzzle, NULL);
  g_autofree char *json = json_to_string (node, FALSE);
  g_autofree char *payload = g_base64_encode ((const guchar *)json, strlen (json));

  /* The alphabet for addresses, without padding, needs no escapes. */
  g_strdelimit (payload, "+", '-');
  g_strdelimit (payload, "/", '_');
  g_strdelimit (payload, "=", '\0');

  return g_strconcat ("nonet:", payload, NULL);
}
