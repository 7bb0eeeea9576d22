#include "config.h"

#include "online/nonet-standings.h"

#include "online/nonet-online-error.h"

static gboolean
read_standing (JsonObject *object, NonetStanding *standing, GError **error)
{
  return nonet_json_member_count (object, "rank", NONET_JSON_REQUIRED, G_MAXINT, &standing->rank,
                                  error) &&
         nonet_wire_get_nickname (object, standing->nickname, error) &&
         nonet_wire_get_time (object, "value", &standing->value, error) &&
         nonet_json_member_count (object, "helped", NONET_JSON_OPTIONAL, G_MAXINT,
                                  &standing->helped, error) &&
         nonet_json_member_boolean (object, "you", NONET_JSON_OPTIONAL, &standing->you, error);
}

static gboolean
read_standings (JsonObject *answer, NonetStandings *self, GError **error)
{
  JsonObject *you = NULL;
  JsonArray *entries;
  gint64 page_size;
  int total;

  if (!nonet_json_member_array (answer, "entries", NONET_JSON_REQUIRED, &entries, error) ||
      !nonet_json_member_object (answer, "you", NONET_JSON_OPTIONAL, &you, error) ||
      !nonet_json_member_int (answer, "page_size", NONET_JSON_REQUIRED, 1, G_MAXINT, &page_size,
                              error) ||
      !nonet_json_member_count (answer, "total", NONET_JSON_REQUIRED, G_MAXINT, &total, error))
    return FALSE;

  self->n_pages = (int)((total + page_size - 1) / page_size);
  self->you.you = TRUE;

  for (guint i = 0; i < json_array_get_length (entries); i++)
    {
      NonetStanding standing = { 0 };
      JsonObject *entry;

      if (!nonet_json_item_object (entries, "entries", i, &entry, error) ||
          !read_standing (entry, &standing, error))
        return FALSE;

      g_array_append_val (self->entries, standing);
    }

  return you == NULL || read_standing (you, &self->you, error);
}

char *
nonet_standings_dup_route (const NonetStandingsQuery *query)
{
  static const char *const boards[] = { "time", "daily", "streak" };
  g_autofree char *category = nonet_category_dup_id (query->category);
  GString *route = g_string_new (NULL);

  g_string_printf (route, "/v1/leaderboard?board=%s&scope=%s&page=%d", boards[query->contest],
                   query->friends ? "friends" : "everyone", query->page);

  if (query->contest == NONET_CONTEST_TIME)
    g_string_append_printf (route, "&kind=%s", category);

  return g_string_free (route, FALSE);
}

NonetStandings *
nonet_standings_read (JsonObject *answer, GError **error)
{
  g_autoptr (NonetStandings) self = g_new0 (NonetStandings, 1);

  self->entries = g_array_new (FALSE, FALSE, sizeof (NonetStanding));
  if (read_standings (answer, self, NULL))
    return g_steal_pointer (&self);

  nonet_online_fail (error, NONET_ONLINE_ERROR_MALFORMED);

  return NULL;
}

void
nonet_standings_free (NonetStandings *self)
{
  g_array_unref (self->entries);
  g_free (self);
}
