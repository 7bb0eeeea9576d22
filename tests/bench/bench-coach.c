/* Measures the coach: how much of each set of puzzles it explains, whether any step is unsound, how
 * well its ratings agree with published ones, and its slowest advice on dealt puzzles.
 *
 * It takes the folder of the sets, and optionally N to use only every Nth puzzle.
 */

#include "config.h"

#include <math.h>
#include <time.h>

#include "coach/nonet-advice.h"
#include "coach/nonet-path.h"
#include "formats/nonet-reader.h"
#include "generator/nonet-generator.h"
#include "solver/nonet-search.h"
#include "solver/nonet-solver.h"

#define RATED_SET "classic-rated.txt"
#define N_DEALS 20
#define SEED 5

typedef struct
{
  int n_puzzles;
  int n_explained;
  int n_steps;
  int n_unsound;
  double rating_ms;
  GArray *ratings;              /* of double */
  guint8 solution[NONET_CELLS]; /* of the present puzzle */
} Tally;

static double
read_cpu_ms (void)
{
  return (double)clock () * 1e3 / CLOCKS_PER_SEC;
}

static gboolean
is_sound (const NonetStep *step, const guint8 solution[NONET_CELLS])
{
  NONET_FOREACH_DIGIT (digit, step->removed)
    if ((step->removals[digit] & nonet_grid_find (solution, digit)) != 0)
      return FALSE;

  return step->digit == 0 || step->digit == solution[step->cell];
}

static void
tally_step (const NonetPosition *position, const NonetStep *step, gpointer data)
{
  Tally *tally = data;

  tally->n_steps++;
  tally->n_unsound += !is_sound (step, tally->solution);
}

static void
tally_puzzle (Tally *tally, const NonetPuzzle *puzzle)
{
  double start = read_cpu_ms ();
  double rating = nonet_solver_grade (puzzle->rules, puzzle->givens, NULL).rating / 10.0;

  tally->rating_ms += read_cpu_ms () - start;
  g_array_append_val (tally->ratings, rating);

  if (nonet_search_solve (puzzle->rules, puzzle->givens, NULL, tally->solution) !=
      NONET_SOLUTIONS_ONE)
    g_error ("A puzzle does not have exactly one solution");

  tally->n_puzzles++;
  tally->n_explained += nonet_path_walk (puzzle->rules, puzzle->givens, NULL, tally_step, tally);
}

static gboolean
tally_file (Tally *tally, const char *path, int stride, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);
  g_autoptr (NonetReader) reader = NULL;
  NonetPuzzle *puzzle;

  if (stream == NULL)
    return FALSE;

  reader = nonet_reader_new (G_INPUT_STREAM (stream));

  for (int i = 0; (puzzle = nonet_reader_next (reader, NULL, error)) != NULL; i++)
    {
      if (i % stride == 0)
        tally_puzzle (tally, puzzle);

      nonet_puzzle_unref (puzzle);
    }

  return *error == NULL;
}

/* From the middle rank, so that ranks add up to 0. Ties share theirs. */
static double
get_rank (const GArray *values, guint index)
{
  double value = g_array_index (values, double, index);
  int balance = 0;

  for (guint i = 0; i < values->len; i++)
    balance +=
        (g_array_index (values, double, i) < value) - (g_array_index (values, double, i) > value);

  return balance / 2.0;
}

static gboolean
compare_ratings (const GArray *ours, const char *path, int stride, GError **error)
{
  g_autoptr (GArray) theirs = g_array_new (FALSE, FALSE, sizeof (double));
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;
  double products = 0;
  double our_squares = 0;
  double their_squares = 0;
  int n_close = 0;

  if (!g_file_get_contents (path, &text, NULL, error))
    return FALSE;

  lines = g_strsplit (text, "\n", -1);

  for (guint i = 0; lines[i] != NULL; i++)
    if (i % stride == 0 && strlen (lines[i]) > NONET_CELLS)
      g_array_append_vals (theirs, &(double){ g_ascii_strtod (lines[i] + NONET_CELLS, NULL) }, 1);

  if (theirs->len != ours->len)
    g_error ("%s does not have one puzzle and its rating on each line", path);

  for (guint i = 0; i < ours->len; i++)
    {
      double our_rank = get_rank (ours, i);
      double their_rank = get_rank (theirs, i);

      products += our_rank * their_rank;
      our_squares += our_rank * our_rank;
      their_squares += their_rank * their_rank;
      n_close += fabs (g_array_index (ours, double, i) - g_array_index (theirs, double, i)) < 0.25;
    }

  g_print ("  rank correlation %.3f, %d within 0.2\n",
           products / sqrt (our_squares * their_squares), n_close);

  return TRUE;
}

static gboolean
measure_set (const char *folder, const char *name, int stride, GError **error)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (GArray) ratings = g_array_new (FALSE, FALSE, sizeof (double));
  Tally tally = { .ratings = ratings };

  if (!tally_file (&tally, path, stride, error))
    return FALSE;

  g_print ("%s: %d of %d explained, %d of %d steps unsound, rated in %.1f s\n", name,
           tally.n_explained, tally.n_puzzles, tally.n_unsound, tally.n_steps,
           tally.rating_ms / 1e3);

  return !g_str_equal (name, RATED_SET) || compare_ratings (ratings, path, stride, error);
}

/* Follows the advice to the end, and returns the longest that any took. */
static double
time_advice (const NonetPuzzle *puzzle, const guint8 solution[NONET_CELLS])
{
  double slowest = 0;
  NonetBoard board;

  nonet_board_init (&board, puzzle);

  while (nonet_grid_find (board.digits, 0) != 0)
    {
      double start = read_cpu_ms ();
      g_autoptr (NonetAdvice) advice = nonet_advice_new (puzzle, solution, &board, NULL);

      slowest = fmax (slowest, read_cpu_ms () - start);
      if (advice->kind != NONET_ADVICE_STEP)
        g_error ("The coach has no step for a dealt puzzle");

      nonet_advice_apply (advice, puzzle, &board);
    }

  return slowest;
}

static void
measure_advice (NonetMode mode, int stride)
{
  g_print ("%s, slowest advice in ms:", nonet_mode_get_id (mode));

  for (NonetLevel level = 0; level < NONET_N_LEVELS; level++)
    {
      double slowest = 0;

      for (int i = 0; i < N_DEALS; i += stride)
        {
          NonetRandom random = nonet_random_from_seed (SEED, i);
          guint8 solution[NONET_CELLS];
          g_autoptr (NonetPuzzle) puzzle =
              nonet_generator_deal (mode, level, &random, NULL, solution);

          slowest = fmax (slowest, time_advice (puzzle, solution));
        }

      g_print (" %s %.1f", nonet_level_get_id (level), slowest);
    }

  g_print ("\n");
}

int
main (int argc, char **argv)
{
  static const char *const sets[] = {
    RATED_SET,           "diagonal-solo.jsonl", "jigsaw-solo.jsonl",
    "killer-solo.jsonl", "killer-tarek.jsonl",  "classic-top1465.txt",
  };
  g_autoptr (GError) error = NULL;
  gint64 stride = 1;

  if (argc < 2 || argc > 3 ||
      (argc == 3 && !g_ascii_string_to_signed (argv[2], 10, 1, G_MAXINT16, &stride, NULL)))
    {
      g_printerr ("Usage: %s FOLDER [N]\n", argv[0]);
      return EXIT_FAILURE;
    }

  for (gsize i = 0; i < G_N_ELEMENTS (sets); i++)
    if (!measure_set (argv[1], sets[i], (int)stride, &error))
      {
        g_printerr ("%s: %s\n", sets[i], error->message);
        return EXIT_FAILURE;
      }

  for (NonetMode mode = 0; mode < NONET_N_MODES; mode++)
    measure_advice (mode, (int)stride);

  return EXIT_SUCCESS;
}
