/* Prints what a signed-in player's data costs in processor time: to read, and to show on each page.
 *
 *     bench-pages EMPTY-FOLDER RESULTS
 *
 * There is an unfinished game for every 50 results, and as many past games as are kept. The review
 * is of one game with that many moves, each a row of its list. It needs a display.
 */

#include "config.h"

#include <time.h>

#include "engine/play.h"
#include "generator/nonet-generator.h"
#include "store/nonet-past-games.h"
#include "store/nonet-result-log.h"
#include "ui/daily/nonet-daily-page.h"
#include "ui/play/nonet-continue-page.h"
#include "ui/review/nonet-past-page.h"
#include "ui/review/nonet-review-page.h"
#include "ui/statistics/nonet-statistics-page.h"

#define OWNER "player"
#define RESULTS_PER_SAVE 50
#define RESULTS_PER_DAY 5
#define REST_MS 500
/* Less processor time than this in such a rest means that the work is done. */
#define IDLE_MS 1.0

static double
read_clock (clockid_t clock)
{
  struct timespec now;

  clock_gettime (clock, &now);

  return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static char *
dup_line (const NonetResult *result)
{
  g_autoptr (JsonNode) node = json_node_new (JSON_NODE_OBJECT);

  json_node_take_object (node, nonet_result_log_write_line (result));

  return json_to_string (node, FALSE);
}

/* All of one kind, which gives the median the most to sort. One a day is a daily stage. */
static void
add_results (NonetDataFolder *folder, int n, NonetRandom *random)
{
  g_autoptr (NonetResults) results = nonet_results_new (folder);
  g_autoptr (GHashTable) lines = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GAsyncResult) merged = NULL;
  gint64 now = g_get_real_time () / G_USEC_PER_SEC;

  for (int i = 0; i < n; i++)
    {
      int age = (n - i) / RESULTS_PER_DAY;
      NonetDay day = nonet_day_get_today () - age;
      NonetResult result = {
        .ended = now - age * (G_TIME_SPAN_DAY / G_TIME_SPAN_SECOND),
        .time = 200000 + nonet_random_below (random, 700000),
        .category = { NONET_MODE_CLASSIC, NONET_LEVEL_MEDIUM },
        .won = TRUE,
        .day = i % RESULTS_PER_DAY == 0 && nonet_day_is_valid (day) ? day : NONET_NO_DAY,
      };

      g_snprintf (result.id, sizeof result.id, "%036d", i);
      g_snprintf (result.puzzle, sizeof result.puzzle, "games/%024d", i);
      g_hash_table_insert (lines, g_strdup (result.id), dup_line (&result));
    }

  wait_until (nonet_results_is_loaded (results));
  nonet_results_set_owner (results, OWNER);
  nonet_results_merge_async (results, lines, TRUE, keep_result, &merged);
  wait_until (merged != NULL);
}

static NonetGame *
play_new_game (int most_moves, NonetRandom *random)
{
  guint8 solution[NONET_CELLS];
  g_autoptr (NonetPuzzle) puzzle = nonet_generator_deal (NONET_MODE_CLASSIC, NONET_LEVEL_MEDIUM,
                                                         random, &(NonetBudget){ 0 }, solution);
  NonetGame *game = nonet_game_new (nonet_game_state_new (puzzle, solution));

  NONET_FOREACH_CELL (cell, NONET_ALL_CELLS & ~puzzle->given_cells)
    if (most_moves-- > 0)
      enter (game, cell, solution[cell]);

  return game;
}

static void
fill_folder (NonetDataFolder *folder, int n_results)
{
  g_autoptr (NonetStore) store = nonet_store_new (folder);
  NonetRandom random = nonet_random_from_seed (1, 0);

  add_results (folder, n_results, &random);

  for (int i = 0; i < n_results / RESULTS_PER_SAVE; i++)
    {
      g_autoptr (NonetGame) game = play_new_game (20, &random);
      g_autoptr (NonetGame) saved =
          nonet_store_add (store, nonet_game_state_copy (nonet_game_get_state (game)));

      nonet_store_release (store, saved);
    }

  for (int i = 0; i < NONET_MAX_PAST_GAMES; i++)
    {
      g_autoptr (NonetGame) game = play_new_game (NONET_CELLS, &random);

      nonet_past_games_add (folder, nonet_game_get_state (game));
    }

  nonet_data_folder_flush_sync (folder);
}

static gboolean
raise_flag (gpointer flag)
{
  *(gboolean *)flag = TRUE;

  return G_SOURCE_REMOVE;
}

/* Runs the main loop until nothing is left to do, and returns its longest turn. */
static double
run_until_idle (void)
{
  double longest = 0;
  double before;

  do
    {
      gboolean rested = FALSE;

      before = read_clock (CLOCK_PROCESS_CPUTIME_ID);
      g_timeout_add (REST_MS, raise_flag, &rested);
      while (!rested)
        {
          double start = read_clock (CLOCK_THREAD_CPUTIME_ID);

          g_main_context_iteration (NULL, TRUE);
          longest = MAX (longest, read_clock (CLOCK_THREAD_CPUTIME_ID) - start);
        }
    }
  while (read_clock (CLOCK_PROCESS_CPUTIME_ID) - before > IDLE_MS);

  return longest;
}

typedef struct
{
  double process;
  double thread;
} Start;

static Start
start_clocks (void)
{
  return (Start){ read_clock (CLOCK_PROCESS_CPUTIME_ID), read_clock (CLOCK_THREAD_CPUTIME_ID) };
}

static void
report (const char *name, Start start)
{
  double first_turn = read_clock (CLOCK_THREAD_CPUTIME_ID) - start.thread;
  double longest = run_until_idle ();

  g_print ("%-12s %5.0f ms, longest main-loop turn %3.0f ms\n", name,
           read_clock (CLOCK_PROCESS_CPUTIME_ID) - start.process, MAX (first_turn, longest));
}

static void
measure_review (NonetSession *session, GtkWindow *window, int n_moves)
{
  NonetRandom random = nonet_random_from_seed (1, 0);
  g_autoptr (NonetGame) game = play_new_game (0, &random);
  const NonetGameState *state = nonet_game_get_state (game);
  g_autofree char *name = g_strdup_printf ("Review %d", n_moves);
  NonetServices services = { .session = session };
  GtkWidget *page;
  Start start;

  for (int i = 0; i < n_moves; i++)
    enter (game, state->cursor, 1 + i % NONET_SIDE);

  nonet_game_reveal (game);
  nonet_past_games_add (nonet_session_get_folder (session), state);
  run_until_idle ();

  start = start_clocks ();
  page = nonet_review_page_new (&services);
  gtk_window_set_child (window, page);
  nonet_review_page_load (NONET_REVIEW_PAGE (page), state->id);
  report (name, start);
  gtk_window_set_child (window, NULL);
}

static void
measure_pages (NonetSession *session)
{
  static const struct
  {
    const char *name;
    GtkWidget *(*make) (const NonetServices *services);
  } pages[] = {
    { "Statistics", nonet_statistics_page_new },
    { "Daily", nonet_daily_page_new },
    { "Continue", nonet_continue_page_new },
    { "Past Games", nonet_past_page_new },
  };
  GtkWindow *window = GTK_WINDOW (gtk_window_new ());

  gtk_window_set_default_size (window, 900, 700);
  gtk_window_present (window);
  run_until_idle ();

  for (gsize i = 0; i < G_N_ELEMENTS (pages); i++)
    {
      Start start = start_clocks ();

      gtk_window_set_child (window, pages[i].make (&(NonetServices){ .session = session }));
      report (pages[i].name, start);
      gtk_window_set_child (window, NULL);
      run_until_idle ();
    }

  /* The first also pays for the first use of its widgets. */
  for (int n_moves = 20; n_moves <= 2000; n_moves *= 10)
    measure_review (session, window, n_moves);

  gtk_window_destroy (window);
}

int
main (int argc, char **argv)
{
  g_autoptr (NonetSession) session = NULL;
  g_autoptr (NonetDataFolder) folder = NULL;
  Start start;
  gint64 n;

  if (argc != 3 || !g_ascii_string_to_signed (argv[2], 10, 1, 1000000, &n, NULL))
    {
      g_printerr ("Usage: bench-pages EMPTY-FOLDER RESULTS\n");
      return 2;
    }

  adw_init ();
  folder = nonet_data_folder_new (argv[1]);
  nonet_data_folder_start (folder);
  fill_folder (folder, (int)n);
  run_until_idle ();

  start = start_clocks ();
  session = nonet_session_new (folder, NONET_CATEGORY_DEFAULT);
  nonet_results_set_owner (nonet_session_get_results (session), OWNER);
  report ("Reading", start);

  measure_pages (session);
  nonet_session_close (session);

  return 0;
}
