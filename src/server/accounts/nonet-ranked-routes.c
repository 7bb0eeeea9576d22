/* Ranked games: dealing, hints, and the ruling on an answer.
 *
 * No solution is stored, so neither an export nor a backup can give one away. An answer is checked
 * against the rules, and a hint solves the puzzle again.
 */

#include "config.h"

#include "formats/nonet-json.h"
#include "generator/nonet-generator.h"
#include "server/accounts/nonet-call.h"
#include "server/accounts/nonet-leaderboard.h"
#include "server/nonet-dealer.h"
#include "server/nonet-hint-request.h"
#include "server/nonet-secrets.h"
#include "solver/nonet-search.h"
#include "solver/nonet-solver.h"

#define NAME_LENGTH 32

/* The player's clock starts later and stops sooner than the server's, so it can be ahead only by
 * their drift, or by a small correction of the server's.
 */
#define CLOCK_SLACK 5000

/* What the server found in a right answer. */
typedef enum
{
  RULING_RANKED,
  RULING_HINT_COUNT, /* the player states another number of hints than were given */
  RULING_CLOCK,      /* the player states more time than has passed */
  RULING_TOO_FAST,
  RULING_HINTED,
} Ruling;

typedef struct
{
  gint64 row;
  NonetCategory category;
  gint64 dealt_at;
  NonetPuzzle *puzzle; /* owned; NULL once the game is finished */
  NonetBattleHint hints[NONET_BATTLE_HINTS];
  int n_hints;

  /* Once it is finished. */
  Ruling ruling;
  gint64 time; /* by the server's clock, less its outages */
  gint64 rank; /* these two as the player was told them; 0 with no place on the board */
  gint64 best;
} Game;

/* A request for a hint, on its way through the steps. */
typedef struct
{
  Game game;
  int number;
  guint8 grid[NONET_CELLS];
  guint8 solution[NONET_CELLS];
  int cell;
} HintJob;

static const char *const ruling_ids[] = {
  [RULING_RANKED] = "ranked",     [RULING_HINT_COUNT] = "hint-count", [RULING_CLOCK] = "clock",
  [RULING_TOO_FAST] = "too-fast", [RULING_HINTED] = "hinted",
};

static void
game_clear (Game *self)
{
  g_clear_pointer (&self->puzzle, nonet_puzzle_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Game, game_clear)

/* Stops the clock, and rules on what the player states. */
static void
game_finish (Game *self, const NonetCall *call, gint64 stated_time, int stated_hints)
{
  gint64 least =
      call->limits->cell_time * (NONET_CELLS - nonet_cells_count (self->puzzle->given_cells));
  gint64 stopped =
      nonet_outages_backdate (call->services->outages, self->dealt_at + stated_time, call->now);

  g_clear_pointer (&self->puzzle, nonet_puzzle_unref);
  self->time = MAX (stopped - self->dealt_at, 0);

  if (stated_hints != self->n_hints)
    self->ruling = RULING_HINT_COUNT;
  else if (self->n_hints > 0)
    self->ruling = RULING_HINTED;
  else if (stated_time > self->time + CLOCK_SLACK)
    self->ruling = RULING_CLOCK;
  else if (MIN (stated_time, self->time) < least)
    self->ruling = RULING_TOO_FAST;
  else
    self->ruling = RULING_RANKED;
}

static gboolean
ruling_from_id (const char *id, Ruling *ruling)
{
  for (*ruling = 0; *ruling < G_N_ELEMENTS (ruling_ids); (*ruling)++)
    if (g_strcmp0 (id, ruling_ids[*ruling]) == 0)
      return TRUE;

  return FALSE;
}

static gboolean
read_game_row (sqlite3_stmt *row, gpointer data, GError **error)
{
  Game *game = data;

  *game = (Game){
    .row = sqlite3_column_int64 (row, 0),
    .dealt_at = sqlite3_column_int64 (row, 2),
    .puzzle = nonet_sql_row_dup_puzzle (row, 3),
    .time = sqlite3_column_int64 (row, 5),
    .rank = sqlite3_column_int64 (row, 6),
    .best = sqlite3_column_int64 (row, 7),
  };

  if ((game->puzzle == NULL && !ruling_from_id (nonet_sql_row_get_text (row, 4), &game->ruling)) ||
      !nonet_category_from_id (nonet_sql_row_get_text (row, 1), &game->category))
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, "A ranked game is damaged");
      return FALSE;
    }

  return TRUE;
}

static gboolean
read_hint_row (sqlite3_stmt *row, gpointer data, GError **error)
{
  Game *game = data;

  if (game->n_hints < NONET_BATTLE_HINTS)
    game->hints[game->n_hints++] = nonet_sql_row_get_hint (row, 0);

  return TRUE;
}

/* @game starts zeroed, and needs clearing even if this fails. */
static gboolean
read_game (NonetCall *call, Game *game, GError **error)
{
  const char *name = NULL;

  return nonet_call_get_string (call, "game", &name, error) &&
         nonet_database_query (call->database, error, read_game_row, game,
                               "SELECT id, kind, dealt_at, puzzle, ruling, time, rank, best"
                               " FROM ranked_games WHERE name = ? AND player = ?",
                               "sx", name, call->player) &&
         (game->row != 0 || nonet_protocol_fail (error, NONET_PROTOCOL_ERROR_NO_GAME)) &&
         nonet_database_query (call->database, error, read_hint_row, game,
                               "SELECT cell, digit, wrong FROM ranked_hints"
                               " WHERE game = ? ORDER BY number",
                               "x", game->row);
}

static gboolean
allow_deal (NonetCall *call, GError **error)
{
  NonetCategory *category = nonet_call_set_data (call, g_new (NonetCategory, 1), g_free);

  return nonet_wire_get_category (call->request, category, error) &&
         (nonet_rate_counter_add (&call->counters[NONET_COUNTER_DEALS], 1, G_TIME_SPAN_MINUTE) <=
              call->limits->deal_rate ||
          nonet_protocol_fail (error, NONET_PROTOCOL_ERROR_TOO_FAST));
}

static gboolean
deal (NonetCall *call, GError **error)
{
  const NonetCategory *category = call->data;
  NonetBudget budget = nonet_dealer_make_budget (call->cancellable);
  NonetRandom random = nonet_random_from_system ();
  NonetPuzzle *puzzle =
      nonet_generator_deal (category->mode, category->level, &random, &budget, NULL);

  if (puzzle == NULL)
    return nonet_protocol_fail (error, NONET_PROTOCOL_ERROR_BUSY);

  nonet_call_set_data (call, puzzle, (GDestroyNotify)nonet_puzzle_unref);
  return TRUE;
}

/* The clock starts here rather than with the request, so that dealing costs the player nothing. */
static gboolean
start_game (NonetCall *call, GError **error)
{
  const NonetPuzzle *puzzle = call->data;
  g_autofree char *text = nonet_sql_print_puzzle (puzzle);
  g_autofree char *category = nonet_category_dup_id (nonet_puzzle_get_category (puzzle));
  gint64 now = g_get_real_time () / G_TIME_SPAN_MILLISECOND;
  char name[NONET_TOKEN_LENGTH + 1];

  nonet_outages_watch (call->services->outages);
  nonet_secrets_generate_token (name);
  name[NAME_LENGTH] = '\0';

  json_object_set_string_member (call->answer, "game", name);
  json_object_set_member (call->answer, "puzzle", nonet_json_from_puzzle (puzzle, NULL));

  /* The player's oldest open games are dropped, down to the limit. */
  return nonet_database_run (call->database, error,
                             "INSERT INTO ranked_games (player, name, kind, dealt_at, puzzle)"
                             " VALUES (?, ?, ?, ?, ?)",
                             "xssxs", call->player, name, category, now, text) &&
         nonet_database_run (call->database, error,
                             "DELETE FROM ranked_games WHERE id IN (SELECT id FROM ranked_games"
                             " WHERE player = ? AND ruling IS NULL"
                             " ORDER BY id DESC LIMIT -1 OFFSET ?)",
                             "xx", call->player, call->limits->open_games);
}

static void
hint_job_free (gpointer data)
{
  HintJob *job = data;

  game_clear (&job->game);
  g_free (job);
}

static NonetHintRequest
get_hint_request (const HintJob *job, const Game *game)
{
  return (NonetHintRequest){
    .puzzle = game->puzzle,
    .solution = job->solution,
    .given = game->hints,
    .n_given = game->n_hints,
    .number = job->number,
    .grid = job->grid,
  };
}

static gboolean
read_open_game (NonetCall *call, Game *game, GError **error)
{
  return read_game (call, game, error) &&
         (game->puzzle != NULL || nonet_protocol_fail (error, NONET_PROTOCOL_ERROR_NO_HINT));
}

static gboolean
read_hint_request (NonetCall *call, GError **error)
{
  HintJob *job = nonet_call_set_data (call, g_new0 (HintJob, 1), hint_job_free);

  return nonet_json_member_count (call->request, "number", NONET_JSON_REQUIRED, G_MAXINT,
                                  &job->number, error) &&
         (job->number > 0 || nonet_json_refuse ("number", error)) &&
         nonet_wire_get_grid (call->request, job->grid, error) &&
         read_open_game (call, &job->game, error);
}

static gboolean
choose_hint (NonetCall *call, GError **error)
{
  HintJob *job = call->data;
  const NonetPuzzle *puzzle = job->game.puzzle;
  NonetHintRequest asked = get_hint_request (job, &job->game);
  NonetBudget budget = nonet_dealer_make_budget (call->cancellable);

  if (nonet_search_solve (puzzle->rules, puzzle->givens, &budget, job->solution) !=
      NONET_SOLUTIONS_ONE)
    return nonet_protocol_fail (error, NONET_PROTOCOL_ERROR_BUSY);

  job->cell = nonet_hint_request_needs_cell (&asked)
                  ? nonet_solver_find_hint (puzzle->rules, job->grid, &budget)
                  : NONET_NO_CELL;
  return TRUE;
}

/* The game is read again, since another call may have had this hint or finished it meanwhile. */
static gboolean
give_hint (NonetCall *call, GError **error)
{
  const HintJob *job = call->data;
  g_auto (Game) game = { 0 };
  NonetHintRequest asked;
  NonetBattleHint hint;

  if (!read_open_game (call, &game, error))
    return FALSE;

  asked = get_hint_request (job, &game);
  if (job->number <= game.n_hints)
    hint = game.hints[job->number - 1];
  else if (!nonet_hint_request_answer (&asked, job->cell, &hint, error) ||
           !nonet_database_run (call->database, error,
                                "INSERT INTO ranked_hints"
                                " SELECT player, id, ?, ?, ?, ? FROM ranked_games WHERE id = ?",
                                "iiiix", game.n_hints + 1, hint.cell, hint.digit, hint.wrong,
                                game.row))
    return FALSE;

  nonet_battle_hint_write (&hint, call->answer);
  return TRUE;
}

static gboolean
save_result (NonetCall *call, Game *game, GError **error)
{
  g_autofree char *category = nonet_category_dup_id (game->category);
  NonetLeaderboard board = { category };
  NonetPlacing placing;

  if ((game->ruling == RULING_RANKED &&
       !nonet_leaderboard_offer (call->database, board, call->player, game->time, error)) ||
      !nonet_leaderboard_find (call->database, board, call->player, &placing, error))
    return FALSE;

  game->rank = placing.rank;
  game->best = placing.value;
  return nonet_database_run (call->database, error,
                             "UPDATE ranked_games SET puzzle = NULL, ruling = ?, time = ?,"
                             " rank = ?, best = ? WHERE id = ?",
                             "sxxxx", ruling_ids[game->ruling], game->time, game->rank, game->best,
                             game->row);
}

static gboolean
submit (NonetCall *call, GError **error)
{
  g_auto (Game) game = { 0 };
  guint8 grid[NONET_CELLS];
  gint64 time;
  int hints;

  if (!nonet_wire_get_grid (call->request, grid, error) ||
      !nonet_wire_get_time (call->request, "time", &time, error) ||
      !nonet_json_member_count (call->request, "hints", NONET_JSON_REQUIRED, G_MAXINT, &hints,
                                error) ||
      !read_game (call, &game, error))
    return FALSE;

  if (game.puzzle != NULL)
    {
      if (!nonet_puzzle_is_solution (game.puzzle, grid))
        return nonet_protocol_fail (error, NONET_PROTOCOL_ERROR_WRONG_ANSWER);

      game_finish (&game, call, time, hints);
      if (!save_result (call, &game, error))
        return FALSE;
    }

  json_object_set_boolean_member (call->answer, "ranked", game.ruling == RULING_RANKED);
  if (game.ruling != RULING_RANKED)
    json_object_set_string_member (call->answer, "reason", ruling_ids[game.ruling]);
  json_object_set_int_member (call->answer, "time", game.time);
  json_object_set_int_member (call->answer, "rank", game.rank);
  json_object_set_int_member (call->answer, "best", game.best);
  return TRUE;
}

/* clang-format off */
const NonetRoute nonet_ranked_routes[] = {
  { "POST", "/v1/ranked", NONET_ACCESS_PLAYER,
    { NONET_READ (allow_deal), NONET_COMPUTE (deal), NONET_WRITE (start_game) } },
  { "POST", "/v1/ranked/hint", NONET_ACCESS_PLAYER,
    { NONET_READ (read_hint_request), NONET_COMPUTE (choose_hint), NONET_WRITE (give_hint) } },
  { "POST", "/v1/ranked/submit", NONET_ACCESS_PLAYER, { NONET_WRITE (submit) } },
  { NULL },
};
/* clang-format on */
