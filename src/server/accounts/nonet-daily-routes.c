/* Daily stages: taking one in, and the two boards that they make. */

#include "config.h"

#include "daily/nonet-calendar.h"
#include "daily/nonet-streak.h"
#include "server/accounts/nonet-call.h"
#include "server/accounts/nonet-leaderboard.h"

#define DAY_SECONDS (G_TIME_SPAN_DAY / G_TIME_SPAN_SECOND)
#define MAX_UTC_OFFSET (18 * G_TIME_SPAN_HOUR / G_TIME_SPAN_MILLISECOND)
/* The player's own tomorrow ends within this many days after today. */
#define DAYS_AHEAD 2
/* The stages of the player ?1. Struck ones stay in the table, so sending one again adds nothing. */
#define COUNTED                                                                                    \
  " FROM daily_stages WHERE player = ?1"                                                           \
  " AND received_at > (SELECT ifnull (struck_at, -1) FROM players WHERE id = ?1)"

typedef struct
{
  NonetDay day;
  NonetLevel level;
  gboolean helped;
  gint64 ended; /* -1 if it was not stated */
  gint64 utc_offset;
} Stage;

static gboolean
get_stage (NonetCall *call, Stage *stage, GError **error)
{
  const char *date = NULL;
  const char *level = NULL;

  *stage = (Stage){ .ended = -1 };

  return nonet_call_get_string (call, "day", &date, error) &&
         nonet_call_get_string (call, "level", &level, error) &&
         (nonet_day_from_id (date, &stage->day) || nonet_json_refuse ("day", error)) &&
         ((nonet_level_from_id (level, &stage->level) && stage->level < NONET_N_STAGES) ||
          nonet_json_refuse ("level", error)) &&
         nonet_json_member_boolean (call->request, "helped", NONET_JSON_OPTIONAL, &stage->helped,
                                    error) &&
         nonet_json_member_int (call->request, "ended", NONET_JSON_OPTIONAL, 0, G_MAXINT64,
                                &stage->ended, error) &&
         nonet_json_member_int (call->request, "utc_offset", NONET_JSON_OPTIONAL, -MAX_UTC_OFFSET,
                                MAX_UTC_OFFSET, &stage->utc_offset, error);
}

/* As in the game, a stage that midnight caught under way counts until the end of the next day. */
static gboolean
check_stage (NonetCall *call, const Stage *stage, GError **error)
{
  NonetDay today = nonet_call_get_today (call);
  g_autoptr (NonetPuzzle) puzzle = NULL;
  guint8 grid[NONET_CELLS];

  if (!nonet_wire_get_grid (call->request, grid, error))
    return FALSE;

  if (stage->day != today && (stage->day != today - 1 || stage->ended < 0))
    return nonet_protocol_fail (error, NONET_PROTOCOL_ERROR_WRONG_DAY);

  puzzle = nonet_calendar_dup_puzzle (stage->day, stage->level);

  return nonet_puzzle_is_solution (puzzle, grid) ||
         nonet_protocol_fail (error, NONET_PROTOCOL_ERROR_WRONG_ANSWER);
}

/* The server can vouch only that it was won between the start of its day and now. */
static gboolean
add_stage (NonetCall *call, const Stage *stage, GError **error)
{
  gint64 start = stage->day * DAY_SECONDS * 1000;

  return nonet_database_run (
      call->database, error,
      "INSERT OR IGNORE INTO daily_stages"
      " (player, day, level, received_at, streak, helped, won_at, utc_offset)"
      " VALUES (?, ?, ?, ?, 0, ?, nullif (?, -1), ?)",
      "xisxixx", call->player, stage->day, nonet_level_get_id (stage->level), call->now,
      stage->helped, stage->ended < 0 ? stage->ended : CLAMP (stage->ended, start, call->now),
      stage->utc_offset);
}

static gboolean
read_win (sqlite3_stmt *row, gpointer wins, GError **error)
{
  NonetStageWin win = { sqlite3_column_int (row, 0),
                        { sqlite3_column_int64 (row, 1), sqlite3_column_int (row, 2) } };

  g_array_append_val (wins, win);
  return TRUE;
}

/* On the clock of the latest of @wins. */
static int
measure_streak (const GArray *wins, gint64 time)
{
  const NonetStageWin *all = (gconstpointer)wins->data;
  NonetLocalTime now = { time, wins->len > 0 ? all[wins->len - 1].won.utc_offset : 0 };

  return nonet_streak_measure (all, wins->len, now).current;
}

/* A streak goes on the board of each day on which it could still be carried on. One that is not is
 * then simply missing from the next, and nothing has to run at midnight.
 */
static gboolean
offer_streak (NonetCall *call, const GArray *wins, int streak, GError **error)
{
  NonetDay today = nonet_call_get_today (call);

  if (!nonet_database_run (call->database, error,
                           "DELETE FROM standings WHERE player = ?1 AND day > 0 AND"
                           " (day < ?2 OR board = '" NONET_BOARD_STREAK
                           "' AND abs (place >> 24) > ?3)",
                           "xii", call->player, today, streak))
    return FALSE;

  for (NonetDay day = today; day <= today + DAYS_AHEAD; day++)
    if (measure_streak (wins, day * DAY_SECONDS) > 0 &&
        !nonet_leaderboard_offer (call->database, (NonetLeaderboard){ NONET_BOARD_STREAK, day },
                                  call->player, -streak, error))
      return FALSE;

  return TRUE;
}

static gboolean
rank_streak (NonetCall *call, const Stage *stage, GError **error)
{
  g_autoptr (GArray) wins = g_array_new (FALSE, FALSE, sizeof (NonetStageWin));
  int streak;

  if (!nonet_database_query (call->database, error, read_win, wins,
                             "SELECT day, coalesce (won_at / 1000, day * 86400) AS won,"
                             " utc_offset / 1000" COUNTED " ORDER BY won",
                             "x", call->player))
    return FALSE;

  streak = measure_streak (wins, call->now / 1000);
  json_object_set_int_member (call->answer, "streak", streak);

  return nonet_database_run (call->database, error,
                             "UPDATE daily_stages SET streak = ? WHERE player = ? AND day = ?",
                             "ixi", streak, call->player, stage->day) &&
         offer_streak (call, wins, streak, error);
}

static gboolean
rank_day (NonetCall *call, NonetDay day, GError **error)
{
  gint64 score = 0;

  if (!nonet_database_query (call->database, error, nonet_sql_row_to_int, &score,
                             "SELECT sum (iif (helped, 1, ?3))" COUNTED " AND day = ?2", "xii",
                             call->player, day, NONET_UNHELPED_WEIGHT))
    return FALSE;

  json_object_set_int_member (call->answer, "stages",
                              score / NONET_UNHELPED_WEIGHT + score % NONET_UNHELPED_WEIGHT);

  return score == 0 || day != nonet_call_get_today (call) ||
         nonet_leaderboard_offer (call->database, (NonetLeaderboard){ NONET_BOARD_DAILY, day },
                                  call->player, -score, error);
}

static gboolean
submit_stage (NonetCall *call, GError **error)
{
  Stage stage;

  return get_stage (call, &stage, error) && check_stage (call, &stage, error) &&
         add_stage (call, &stage, error) && rank_day (call, stage.day, error) &&
         rank_streak (call, &stage, error);
}

/* clang-format off */
const NonetRoute nonet_daily_routes[] = {
  { "POST", "/v1/daily", NONET_ACCESS_PLAYER, { NONET_WRITE (submit_stage) } },
  { NULL },
};
/* clang-format on */
