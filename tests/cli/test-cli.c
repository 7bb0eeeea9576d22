#include "config.h"

#include <gio/gio.h>
#include <sys/wait.h>

#include "cli/run.h"
#include "engine/scratch.h"
#include "formats/nonet-format.h"
#include "generator/nonet-generator.h"
#include "solver/nonet-step.h"
#include "support/sample.h"

#define LAST_STEP "The top left box has one empty cell, and lacks only 1. So r1c1 must be 1."

static void
test_solve_every_mode (void)
{
  g_autoptr (GString) input = g_string_new (NULL);
  g_autoptr (GString) expected = g_string_new (NULL);

  for (NonetMode mode = 0; mode < NONET_N_MODES; mode++)
    {
      guint8 solution[NONET_CELLS];
      char digits[NONET_CELLS + 1];
      g_autoptr (NonetPuzzle) puzzle = sample_puzzle_new (mode, solution);

      nonet_format_json.write (puzzle, NULL, input);
      nonet_grid_to_text (solution, digits);
      g_string_append_printf (expected, "%s\n", digits);
    }

  assert_prints ("solve", input->str, expected->str);
}

static void
test_solve_files_in_order (void)
{
  g_autofree char *path = g_build_filename (get_scratch (), "clash.txt", NULL);
  g_autofree char *arguments = g_strdup_printf ("solve '%s' - '%s'", path, path);

  g_assert_true (g_file_set_contents (path, "11......." EMPTY_ROWS, -1, NULL));
  assert_prints (arguments, "12......." EMPTY_ROWS, "none\nmultiple\nnone\n");
}

/* No machine fills an empty grid between two ticks of the clock. */
static void
test_solve_timeout (void)
{
  assert_prints ("solve --timeout 0.000000001", "........." EMPTY_ROWS, "timeout\n");
  assert_prints ("solve --timeout 3600.5", "........." EMPTY_ROWS, "multiple\n");
}

static void
test_bad_input (void)
{
  g_auto (Run) damaged = run_to ("solve", "11......." EMPTY_ROWS "\n1" EMPTY_ROWS, NULL);
  g_auto (Run) missing = run_to ("solve no-such-file", NULL, NULL);
  g_auto (Run) folder = run_to ("solve .", NULL, NULL);
  g_auto (Run) empty = run_to ("solve", NULL, NULL);

  g_assert_cmpstr (damaged.out, ==, "none\n");
  assert_failed (&damaged, 1, "standard input: Line 2: The puzzle has 73 cells");
  assert_failed (&missing, 1, "no-such-file: No such file");
  assert_failed (&folder, 1, "Is a directory");
  assert_failed (&empty, 1, "No puzzle was found.");
}

static void
test_bad_usage (void)
{
  static const char *const cases[][2] = {
    { "", "A command is needed." },
    { "juggle", "There is no command “juggle”." },
    { "solve --fast", "--fast" },
    { "solve --timeout 1,5", "--timeout needs" },
    { "solve --timeout nan", "--timeout needs" },
    { "solve --jobs 0", "--jobs needs a whole number of 1 or more" },
    { "generate --seed 18446744073709551616", "from 0 to 18446744073709551615" },
    { "rate --jobs many", "--jobs needs" },
    { "explain --jobs -1", "--jobs needs" },
    { "generate --jobs 1.5", "--jobs needs" },
    { "print", "--output needs" },
    { "print --output a.doc", "--output needs" },
    { "print --output a.pdf --per-page 3", "--per-page needs" },
    { "print --output a.pdf --paper a5", "--paper needs" },
    { "generate extra", "“extra” was not expected" },
    { "generate --mode thermo", "Choose from: classic, jigsaw, diagonal, killer." },
    { "generate --level none", "There is no level “none”." },
    { "generate --count -1", "--count needs" },
    { "generate --seed 18446744073709551616", "--seed needs" },
    { "generate --to pdf", "Choose from: json, line, grid, ss, sdk, sdm, opensudoku" },
    { "generate --mode killer --to line",
      "cannot hold the mode “killer”. Choose from: json, fpuzzles, sudokupad." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (Run) run = run_to (cases[i][0], NULL, NULL);

      assert_failed (&run, 2, cases[i][1]);
      g_assert_cmpstr (run.out, ==, "");
    }
}

static void
assert_generates (const char *arguments,
                  NonetMode mode,
                  NonetLevel level,
                  int count,
                  const NonetFormat *format)
{
  g_autoptr (GString) expected = g_string_new (NULL);

  for (int n = 0; n < count; n++)
    {
      NonetRandom random = nonet_random_from_seed (7, n);
      guint8 solution[NONET_CELLS];
      g_autoptr (NonetPuzzle) puzzle = nonet_generator_deal (mode, level, &random, NULL, solution);

      format->write (puzzle, solution, expected);
    }

  assert_prints (arguments, NULL, expected->str);
}

static void
test_generate_from_seed (void)
{
  assert_generates ("generate --seed 7", NONET_MODE_CLASSIC, NONET_LEVEL_MEDIUM, 1,
                    &nonet_format_json);
  assert_generates ("generate --seed 7 --level hard --count 3 --to line", NONET_MODE_CLASSIC,
                    NONET_LEVEL_HARD, 3, &nonet_format_line);
  assert_generates ("generate --seed=7 --mode=killer --level=easy --count=2", NONET_MODE_KILLER,
                    NONET_LEVEL_EASY, 2, &nonet_format_json);
}

static void
test_generate_without_seed (void)
{
  g_auto (Run) first = run_to ("generate", NULL, NULL);
  g_auto (Run) second = run_to ("generate", NULL, NULL);

  g_assert_cmpstr (first.out, !=, second.out);
}

static void
test_full_disk (void)
{
  static const char *const commands[] = {
    "generate",     "daily",     "solve",          "rate",
    "explain",      "steps",     "techniques",     "convert --to opensudoku",
    "--help",       "--version", "convert --help", "solve -h",
    "print --help",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_autofree char *script =
          g_strdup_printf ("echo ." ALL_BUT_FIRST " | cli %s >/dev/full", commands[i]);
      g_auto (Run) run = run_script (script);

      assert_failed (&run, 1, "nonet-cli: The results could not be written: No space left");
    }
}

/* Runs @script in a folder with the puzzle “in.pdf”, its links “soft.pdf” and “hard.pdf”, and its
 * copy “other”. The limit on a file's size ends a command that feeds on its own output.
 */
static Run
run_among_links (const char *script)
{
  g_autofree char *whole =
      g_strdup_printf ("cd '%s' && rm -f ./* && echo ." ALL_BUT_FIRST " >in.pdf && "
                       "ln -s in.pdf soft.pdf && ln in.pdf hard.pdf && cp in.pdf other && "
                       "ulimit -f 1000 && %s; status=$?; cmp in.pdf other && exit $status",
                       get_scratch (), script);

  return run_script (whole);
}

static void
test_input_is_not_output (void)
{
  static const char *const scripts[] = {
    "cli convert --to line in.pdf >>in.pdf",
    "cli convert --to line <in.pdf >>in.pdf",
    "cli convert --to json in.pdf 1<>in.pdf",
    "cli solve other soft.pdf >>in.pdf",
    "cli rate hard.pdf >>soft.pdf",
    "cli explain other - <hard.pdf >>in.pdf",
    "mkfifo pipe && cli solve pipe 1<>pipe",
    "cli print --output in.pdf in.pdf",
    "cli print --output soft.pdf other in.pdf",
    "cli print --output in.pdf hard.pdf",
    "cli print --output ./in.pdf <soft.pdf",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (scripts); i++)
    {
      g_auto (Run) run = run_among_links (scripts[i]);

      assert_failed (&run, 1, ": The input is also the output.");
      g_assert_cmpstr (run.out, ==, "");
    }
}

static void
test_other_outputs (void)
{
  g_auto (Run) unread = run_among_links ("cp in.pdf out && cli solve in.pdf <out >>out");
  g_auto (Run) device = run_among_links ("cli solve </dev/null >/dev/null");
  g_auto (Run) limited = run_among_links ("ulimit -f 1 && cli print --output in.pdf other");

  g_assert_cmpint (unread.status, ==, 0);
  assert_failed (&device, 1, "No puzzle was found.");
  assert_failed (&limited, 1, "File too large.");
}

static void
test_print_failures (void)
{
  static const char *const cases[][3] = {
    { "", "12......." EMPTY_ROWS, "a.pdf”: No such file or directory." },
    { "--solutions", "12......." EMPTY_ROWS, "Puzzle 1 has more than one solution." },
    { "--solutions", "11......." EMPTY_ROWS, "clash: 1 in row 1, column 1; 1 in row 1, column 2." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *arguments =
          g_strdup_printf ("print --output '%s/missing/a.pdf' %s", get_scratch (), cases[i][0]);
      g_auto (Run) run = run_to (arguments, cases[i][1], NULL);

      assert_failed (&run, 1, cases[i][2]);
    }
}

static void
test_error_counts_within_file (void)
{
  g_auto (Run) run = run_among_links ("echo 12......." EMPTY_ROWS
                                      " >open && cli print --solutions --output a.pdf other open");

  assert_failed (&run, 1, "open: Puzzle 1 has more than one solution.");
}

static void
test_rate_dealt_levels (void)
{
  for (NonetLevel level = 0; level < NONET_N_LEVELS; level++)
    for (NonetMode mode = 0; mode < NONET_N_MODES; mode++)
      {
        NonetRandom random = nonet_random_from_seed (5, 0);
        g_autoptr (NonetPuzzle) dealt = nonet_generator_deal (mode, level, &random, NULL, NULL);
        g_autoptr (NonetPuzzle) puzzle =
            nonet_puzzle_new (dealt->rules, dealt->givens, NONET_LEVEL_NONE);
        g_autoptr (GString) input = g_string_new (NULL);
        g_autofree char *pattern =
            g_strdup_printf ("^%s\t[1-7]\\.\\d\t[a-z2-4-]+\n$", nonet_level_get_id (level));
        g_auto (Run) run = { 0 };

        nonet_format_json.write (puzzle, NULL, input);
        run = run_to ("rate", input->str, NULL);
        g_assert_true (g_regex_match_simple (pattern, run.out, 0, 0));
      }
}

static void
test_rate_and_explain (void)
{
  assert_prints ("rate", "." ALL_BUT_FIRST "\n1" ALL_BUT_FIRST,
                 "easy\t1.2\thidden-single\neasy\t0.0\tnone\n");
  assert_prints ("explain", "." ALL_BUT_FIRST,
                 "1. Hidden Single: " LAST_STEP "\nThe puzzle is solved.\n\n");
  assert_prints ("explain --json", "." ALL_BUT_FIRST,
                 "{\"solved\":true,\"steps\":[{\"technique\":\"hidden-single\",\"place\":[[0,1]],"
                 "\"remove\":[],\"text\":\"" LAST_STEP "\"}]}\n");
}

#define POSITION(members) "{\"mode\":\"classic\",\"givens\":\".." ALL_BUT_TWO "\"" members "}"

static void
test_steps (void)
{
  g_auto (Run) both = run_to ("steps --json", POSITION (""), NULL);
  g_auto (Run) wrong =
      run_to ("steps", POSITION (",\"entries\":\".1......." EMPTY_ROWS "\""), NULL);

  g_assert_nonnull (strstr (both.out, "\"place\":[[0,1]]"));
  g_assert_nonnull (strstr (both.out, "\"place\":[[1,2]]"));
  assert_prints ("steps", POSITION (",\"entries\":\".2......." EMPTY_ROWS "\""),
                 "1. Hidden Single: " LAST_STEP
                 "\n2. Naked Single: r1c1 sees every digit but 1. So r1c1 must be 1.\n\n");
  assert_prints ("steps", "1" ALL_BUT_FIRST, "The puzzle is solved.\n\n");
  assert_prints ("steps --json", "1" ALL_BUT_FIRST, "{\"steps\":[]}\n");
  assert_failed (&wrong, 1, "Puzzle 1 has a wrong entry at row 1, column 2.");
}

static void
test_steps_need_the_true_candidate (void)
{
  g_autoptr (GString) members = g_string_new (",\"candidates\":[\"23\"");
  g_autofree char *input = NULL;
  g_auto (Run) run = { 0 };

  for (int cell = 1; cell < NONET_CELLS; cell++)
    g_string_append (members, ",\"\"");

  input = g_strdup_printf (POSITION ("%s]"), members->str);
  run = run_to ("steps --json", input, NULL);
  assert_failed (&run, 1, "Puzzle 1 lacks the true candidate at row 1, column 1.");
}

static void
test_beyond_the_techniques (void)
{
  guint8 solution[NONET_CELLS];
  g_autoptr (NonetPuzzle) puzzle = sample_stubborn_puzzle_new (solution);
  g_autoptr (GString) input = g_string_new (NULL);
  g_autofree char *last_line = NULL;
  int cell = NONET_NO_CELL;
  g_auto (Run) words = { 0 };
  g_auto (Run) json = { 0 };

  nonet_format_json.write (puzzle, NULL, input);
  assert_prints ("rate", input->str, "extreme\t12.0\tnone\n");

  words = run_to ("explain", input->str, NULL);
  json = run_to ("explain --json", input->str, NULL);

  NONET_FOREACH_CELL (empty, NONET_ALL_CELLS & ~puzzle->given_cells)
    {
      g_autofree char *start = g_strdup_printf ("{\"solved\":false,\"hint\":[[%d,%d]],\"steps\":[{",
                                                empty, solution[empty]);

      cell = g_str_has_prefix (json.out, start) ? empty : cell;
    }

  g_assert_cmpint (cell, !=, NONET_NO_CELL);
  last_line =
      g_strdup_printf ("\nNo technique that Nonet knows goes further. The %d at row %d, column %d "
                       "would help most.\n\n",
                       solution[cell], nonet_cell_row (cell) + 1, nonet_cell_column (cell) + 1);
  g_assert_true (g_str_has_suffix (words.out, last_line));
  g_assert_cmpint (words.status | json.status, ==, 0);
}

static void
test_improper_puzzles (void)
{
  g_auto (Run) many = run_to ("rate", "." ALL_BUT_FIRST "\n........." EMPTY_ROWS, NULL);
  g_auto (Run) none = run_to ("explain --json", "11......." EMPTY_ROWS, NULL);

  assert_failed (&many, 1, "standard input: Puzzle 2 has more than one solution.");
  g_assert_cmpstr (many.out, ==, "easy\t1.2\thidden-single\n");
  assert_failed (&none, 1, "Puzzle 1 has no solution");
  g_assert_cmpstr (none.out, ==, "");
}

static void
test_techniques (void)
{
  g_auto (Run) run = run_to ("techniques", NULL, NULL);
  g_auto (GStrv) lines = g_strsplit (run.out, "\n", -1);

  g_assert_cmpstr (run.err, ==, "");
  g_assert_cmpstr (lines[0], ==, "hidden-single\t1\tHidden Single");
  g_assert_cmpuint (g_strv_length (lines), ==, NONET_N_TECHNIQUES + 1);
}

static void
test_help (void)
{
  g_auto (Run) all = run_to ("--help", NULL, NULL);
  g_auto (Run) solve = run_to ("solve --help", NULL, NULL);

  g_assert_nonnull (strstr (all.out, "generate"));
  g_assert_nonnull (strstr (solve.out, "nonet-cli solve"));
  g_assert_nonnull (strstr (solve.out, "--timeout"));
  g_assert_cmpint (all.status | solve.status, ==, 0);
  assert_prints ("--version", NULL, "nonet-cli " PACKAGE_VERSION "\n");
}

static void
test_generate_technique (void)
{
  const char *arguments = "generate --technique x-wing --mode diagonal --seed 5";
  g_auto (Run) dealt = run_to (arguments, NULL, NULL);
  g_auto (Run) explained = run_to ("explain", dealt.out, NULL);

  g_assert_nonnull (strstr (dealt.out, "\"diagonal\""));
  g_assert_nonnull (strstr (dealt.out, "\"master\""));
  g_assert_nonnull (strstr (explained.out, "X-Wing"));
  assert_prints (arguments, NULL, dealt.out);
}

/* Version 1.0 documents Master as the level of the chains. */
static void
test_generate_chain (void)
{
  g_auto (Run) extreme = run_to ("generate --technique xy-chain --seed 5", NULL, NULL);
  g_auto (Run) master =
      run_to ("generate --technique xy-chain --level master --seed 5", NULL, NULL);
  g_auto (Run) explained = run_to ("explain", master.out, NULL);

  g_assert_nonnull (strstr (extreme.out, "\"extreme\""));
  g_assert_nonnull (strstr (master.out, "\"master\""));
  g_assert_nonnull (strstr (explained.out, "XY-Chain"));
}

static void
test_generate_impossible_technique (void)
{
  const char *cases[][2] = {
    { "generate --technique guess", "There is no technique" },
    { "generate --technique innie --mode classic", "applies only in the mode" },
    { "generate --technique x-wing --level expert", "never needed below the level" },
    { "generate --technique naked-single --level easy --mode killer --to line", "json" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (Run) run = run_to (cases[i][0], NULL, NULL);

      assert_failed (&run, 2, cases[i][1]);
      g_assert_cmpstr (run.out, ==, "");
    }
}

static void
test_convert (void)
{
  g_auto (Run) dealt = run_to ("generate --count 3 --seed 5 --level easy --to line", NULL, NULL);
  g_auto (Run) xml =
      run_to ("generate --count 3 --seed 5 --level easy --to opensudoku", NULL, NULL);
  g_auto (Run) grids = run_to ("convert --to ss", xml.out, NULL);
  g_auto (Run) diagonal = run_to ("generate --mode diagonal --level easy --seed 5", NULL, NULL);
  g_autofree char *mixed = g_strconcat (dealt.out, diagonal.out, NULL);
  g_auto (Run) refused = run_to ("convert --to opensudoku", mixed, NULL);
  g_auto (Run) aimless = run_to ("convert", "", NULL);

  assert_prints ("convert --to line", grids.out, dealt.out);
  assert_failed (&refused, 1, "cannot hold the mode “diagonal”. Choose from: json");
  assert_prints ("convert --to line", refused.out, dealt.out);
  assert_failed (&aimless, 2, "--to is needed");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/cli/solve-every-mode", test_solve_every_mode);
  g_test_add_func ("/cli/solve-files-in-order", test_solve_files_in_order);
  g_test_add_func ("/cli/solve-timeout", test_solve_timeout);
  g_test_add_func ("/cli/bad-input", test_bad_input);
  g_test_add_func ("/cli/bad-usage", test_bad_usage);
  g_test_add_func ("/cli/generate-from-seed", test_generate_from_seed);
  g_test_add_func ("/cli/generate-without-seed", test_generate_without_seed);
  g_test_add_func ("/cli/generate-technique", test_generate_technique);
  g_test_add_func ("/cli/generate/chain", test_generate_chain);
  g_test_add_func ("/cli/generate-impossible-technique", test_generate_impossible_technique);
  g_test_add_func ("/cli/convert", test_convert);
  g_test_add_func ("/cli/full-disk", test_full_disk);
  g_test_add_func ("/cli/input-is-not-output", test_input_is_not_output);
  g_test_add_func ("/cli/other-outputs", test_other_outputs);
  g_test_add_func ("/cli/print-failures", test_print_failures);
  g_test_add_func ("/cli/error-counts-within-file", test_error_counts_within_file);
  g_test_add_func ("/cli/rate-dealt-levels", test_rate_dealt_levels);
  g_test_add_func ("/cli/rate-and-explain", test_rate_and_explain);
  g_test_add_func ("/cli/steps", test_steps);
  g_test_add_func ("/cli/steps-need-the-true-candidate", test_steps_need_the_true_candidate);
  g_test_add_func ("/cli/beyond-the-techniques", test_beyond_the_techniques);
  g_test_add_func ("/cli/improper-puzzles", test_improper_puzzles);
  g_test_add_func ("/cli/techniques", test_techniques);
  g_test_add_func ("/cli/help", test_help);

  return g_test_run ();
}
