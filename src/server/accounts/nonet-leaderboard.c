#include "config.h"

#include "server/accounts/nonet-leaderboard.h"

#include "server/accounts/nonet-players.h"

#define PAGE_SIZE 25

/* The low bits of a place are the order of arrival. The daily board gives three of them to the
 * helped stages, so that a place from before those were told apart means what it did.
 */
#define ARRIVALS (1 << 24)
#define VALUE "abs (place >> iif (board = '" NONET_BOARD_DAILY "', 21, 24))"
#define ON_BOARD " FROM standings WHERE board = ?1 AND day = ?2"
#define ENTRIES(rows)                                                                              \
  "SELECT player, nickname, " VALUE " FROM (" rows ")"                                             \
  " CROSS JOIN players ON id = player ORDER BY place"

/* SQLite's indexes hold no counts, and walking a large board for a rank takes too long. So the
 * table `stretches` counts the players in each range of places. A rank adds up the ranges before a
 * place, and walks only the one that holds it.
 */
typedef struct
{
  gint64 start;
  gint64 before; /* players in the earlier ones */
} Stretch;

/* One pass over a board's stretches finds the one with @place, and the one after @skip players. */
typedef struct
{
  gint64 place;
  gint64 skip;
  Stretch own;
  Stretch page;
  gint64 total;
} Scan;

typedef struct
{
  gint64 player;
  gint64 rank; /* of the latest row */
  gint64 skip;

  NonetPlacing *placing;
  JsonArray *entries;
  gboolean daily;
} Page;

gboolean
nonet_leaderboard_offer (NonetDatabase *database,
                         NonetLeaderboard board,
                         gint64 player,
                         gint64 score,
                         GError **error)
{
  gint64 arrivals =
      g_str_equal (board.name, NONET_BOARD_DAILY) ? ARRIVALS / NONET_UNHELPED_WEIGHT : ARRIVALS;
  gint64 first = score * arrivals;
  gint64 last = first + arrivals - 1;

  return nonet_database_run (database, error, "DELETE" ON_BOARD " AND player = ?3 AND place > ?4",
                             "sixx", board.name, board.day, player, last) &&
         nonet_database_run (database, error,
                             "INSERT INTO standings (board, day, player, place)"
                             " SELECT ?1, ?2, ?3, coalesce ("
                             " (SELECT max (place)" ON_BOARD
                             " AND place BETWEEN ?4 AND ?5) + 1, ?4)"
                             " WHERE NOT EXISTS (SELECT 1" ON_BOARD " AND player = ?3)",
                             "sixxx", board.name, board.day, player, first, last);
}

static gboolean
read_stretch (sqlite3_stmt *row, gpointer data, GError **error)
{
  Scan *scan = data;
  Stretch stretch = { sqlite3_column_int64 (row, 0), scan->total };

  if (stretch.start <= scan->place)
    scan->own = stretch;
  if (stretch.before <= scan->skip)
    scan->page = stretch;

  scan->total += sqlite3_column_int64 (row, 1);
  return TRUE;
}

static gboolean
read_placing (sqlite3_stmt *row, gpointer data, GError **error)
{
  NonetPlacing *placing = data;

  placing->rank = sqlite3_column_int64 (row, 0);
  placing->value = sqlite3_column_int64 (row, 1);
  return TRUE;
}

static gboolean
scan_board (NonetDatabase *database,
            NonetLeaderboard board,
            gint64 player,
            Scan *scan,
            NonetPlacing *placing,
            GError **error)
{
  if (!nonet_database_query (database, error, nonet_sql_row_to_int, &scan->place,
                             "SELECT place" ON_BOARD " AND player = ?3", "six", board.name,
                             board.day, player) ||
      !nonet_database_query (database, error, read_stretch, scan,
                             "SELECT start, size FROM stretches WHERE board = ? AND day = ?"
                             " ORDER BY start",
                             "si", board.name, board.day))
    return FALSE;

  *placing = (NonetPlacing){ .total = scan->total };

  return nonet_database_query (database, error, read_placing, placing,
                               "SELECT ?4 + (SELECT count (*)" ON_BOARD
                               " AND place BETWEEN ?5 AND ?6), " VALUE ON_BOARD " AND player = ?3",
                               "sixxxx", board.name, board.day, player, scan->own.before,
                               scan->own.start, scan->place);
}

gboolean
nonet_leaderboard_find (NonetDatabase *database,
                        NonetLeaderboard board,
                        gint64 player,
                        NonetPlacing *placing,
                        GError **error)
{
  return scan_board (database, board, player, &(Scan){ 0 }, placing, error);
}

static void
write_value (const Page *page, gint64 score, JsonObject *entry)
{
  gint64 helped = page->daily ? score % NONET_UNHELPED_WEIGHT : 0;

  json_object_set_int_member (entry, "value",
                              page->daily ? score / NONET_UNHELPED_WEIGHT + helped : score);
  if (helped > 0)
    json_object_set_int_member (entry, "helped", helped);
}

static gboolean
read_entry (sqlite3_stmt *row, gpointer data, GError **error)
{
  Page *page = data;
  JsonObject *entry = json_object_new ();

  json_object_set_int_member (entry, "rank", ++page->rank);
  json_object_set_string_member (entry, "nickname", (const char *)sqlite3_column_text (row, 1));
  write_value (page, sqlite3_column_int64 (row, 2), entry);
  json_object_set_boolean_member (entry, "you", sqlite3_column_int64 (row, 0) == page->player);
  json_array_add_object_element (page->entries, entry);
  return TRUE;
}

static gboolean
read_friend (sqlite3_stmt *row, gpointer data, GError **error)
{
  Page *page = data;
  gint64 rank = ++page->placing->total;

  if (sqlite3_column_int64 (row, 0) == page->player)
    *page->placing = (NonetPlacing){ rank, sqlite3_column_int64 (row, 2), rank };

  return rank <= page->skip || rank > page->skip + PAGE_SIZE || read_entry (row, page, error);
}

static gboolean
read_friends (NonetDatabase *database, NonetLeaderboard board, Page *page, GError **error)
{

  return nonet_database_query (
      database, error, read_friend, page,
      ENTRIES ("SELECT standings.* FROM"
               " (SELECT friend FROM friendships WHERE player = ?3 UNION SELECT ?3)"
               " CROSS JOIN standings ON player = friend AND board = ?1 AND day = ?2"),
      "six", board.name, board.day, page->player);
}

static gboolean
read_everyone (NonetDatabase *database, NonetLeaderboard board, Page *page, GError **error)
{
  Scan scan = { .skip = page->skip };

  return scan_board (database, board, page->player, &scan, page->placing, error) &&
         nonet_database_query (
             database, error, read_entry, page,
             ENTRIES ("SELECT *" ON_BOARD " AND place >= ?3 ORDER BY place LIMIT ?4 OFFSET ?5"),
             "sixix", board.name, board.day, scan.page.start, PAGE_SIZE,
             page->skip - scan.page.before);
}

/* The routes */

static gboolean
get_board (NonetCall *call, NonetLeaderboard *board, GError **error)
{
  static const char *const ids[] = { "time", NONET_BOARD_DAILY, NONET_BOARD_STREAK, NULL };
  NonetCategory category;
  guint choice;

  if (!nonet_json_member_choice (call->request, "board", NONET_JSON_REQUIRED, ids, &choice, error))
    return FALSE;

  *board = (NonetLeaderboard){ ids[choice], choice > 0 ? nonet_call_get_today (call) : 0 };

  return choice > 0 ||
         (nonet_call_get_string (call, "kind", &board->name, error) &&
          (nonet_category_from_id (board->name, &category) || nonet_json_refuse ("kind", error)));
}

static gboolean
get_page (NonetCall *call, gint64 *page, GError **error)
{
  const char *text = "0";

  return nonet_json_member_string (call->request, "page", NONET_JSON_OPTIONAL, &text, error) &&
         (g_ascii_string_to_signed (text, 10, 0, G_MAXINT, page, NULL) ||
          nonet_json_refuse ("page", error));
}

static gboolean
write_own_placing (NonetCall *call, const Page *page, GError **error)
{
  const NonetPlacing *placing = page->placing;
  g_autoptr (JsonObject) account = json_object_new ();
  JsonObject *you;

  if (placing->rank == 0)
    {
      json_object_set_null_member (call->answer, "you");
      return TRUE;
    }

  if (!nonet_players_describe (call, account, error))
    return FALSE;

  you = json_object_new ();
  json_object_set_int_member (you, "rank", placing->rank);
  json_object_set_member (you, "nickname", json_object_dup_member (account, "nickname"));
  write_value (page, placing->value, you);
  json_object_set_object_member (call->answer, "you", you);
  return TRUE;
}

static gboolean
show (NonetCall *call, GError **error)
{
  static const char *const scopes[] = { "everyone", "friends", NULL };
  JsonArray *entries = json_array_new ();
  NonetLeaderboard board;
  NonetPlacing placing = { 0 };
  guint friends_only = FALSE;
  gint64 number = 0;
  Page page;

  json_object_set_array_member (call->answer, "entries", entries);

  if (!get_board (call, &board, error) ||
      !nonet_json_member_choice (call->request, "scope", NONET_JSON_OPTIONAL, scopes, &friends_only,
                                 error) ||
      !get_page (call, &number, error))
    return FALSE;

  page = (Page){ call->player, number * PAGE_SIZE, number * PAGE_SIZE, &placing, entries };
  page.daily = g_str_equal (board.name, NONET_BOARD_DAILY);
  if (!(friends_only ? read_friends : read_everyone) (call->database, board, &page, error))
    return FALSE;

  json_object_set_int_member (call->answer, "total", placing.total);
  json_object_set_int_member (call->answer, "page_size", PAGE_SIZE);
  return write_own_placing (call, &page, error);
}

/* clang-format off */
const NonetRoute nonet_leaderboard_routes[] = {
  { "GET", "/v1/leaderboard", NONET_ACCESS_PLAYER, { NONET_READ (show) } },
  { NULL },
};
/* clang-format on */
