#include "config.h"

#include "core/nonet-error.h"
#include "formats/nonet-format.h"
#include "support/reading.h"

#define MEMBERS "\"mode\":\"classic\",\"givens\":\"" LINE "\""
#define OBJECT "{" MEMBERS "}"
#define KILLER(cages) "{\"mode\":\"killer\",\"givens\":\"" LINE "\",\"cages\":" cages "}"
#define JIGSAW(regions) "{\"mode\":\"jigsaw\",\"givens\":\"" LINE "\",\"regions\":" regions "}"

static void
test_shapes (void)
{
  static const struct
  {
    const char *text;
    guint count;
  } cases[] = {
    { LINE, 1 },
    { "0-*_" TAIL "\nXx.." TAIL "\n", 2 },
    { "\xef\xbb\xbf# " SOLVED "\r\n\r\n" LINE "\r\n\xef\xbb\xbf" LINE "\r" LINE "\x0d\x1a", 3 },
    { "Top 95 of 2024\n--------------------\n" LINE " #Easy\n", 1 },
    { "id,puzzle,solution\n12345678901234567890,\"" LINE "\"," SOLVED ",\n", 1 },
    { "004512345678 " LINE "  7.2\n" LINE ":1:" SOLVED, 2 },
    { "\u00a0" LINE "\u00a07.2\n….\t" LINE "\n．０．．" TAIL "\n…." TAIL, 4 },
    { "Caf\xe9\n" LINE "\xa0x", 1 },
    { ":0100:5:+2.+3." TAIL ":512::", 1 },
    { "....8.7.5 57.92..8. ..45.3..6 7..29...8 ...137... 61.84.237 957..2.6. .21...... 3.....17.",
      1 },
    { OBJECT "\n\n" OBJECT OBJECT, 3 },
    { "{\r\n\u00a0\"mode\": \"classic\",\r\n\r\n \"givens\": \"" LINE "\"\r\n}", 1 },
    { "[" OBJECT "," OBJECT "]\n[\n" OBJECT "\n]", 3 },
    { "{\"version\":1.0,\"x\":[{\"}\":\"\\\"]\\\\\"}],\"title\":null,\"solution\":4," MEMBERS "}",
      1 },
    { "solution,puzzle\n" SOLVED "," LINE, 1 },
    { "[Easy]\n" LINE "\n" OBJECT, 2 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_test_message ("Case %zu", i);
      assert_reads_sample (cases[i].text, strlen (cases[i].text), cases[i].count);
    }
}

static void
test_utf16 (void)
{
  static const char *const encodings[] = { "UTF-16LE", "UTF-16BE" };

  for (gsize i = 0; i < G_N_ELEMENTS (encodings); i++)
    {
      gsize length;
      g_autofree char *bytes =
          g_convert ("\ufeff" LINE "\r\n" OBJECT, -1, encodings[i], "UTF-8", NULL, &length, NULL);

      assert_reads_sample (bytes, length, 2);
      assert_refused (bytes, length - 1, NONET_ERROR_MALFORMED, "Line ");
      assert_refused (bytes + 2, length - 2, NONET_ERROR_MALFORMED, "This is binary");
    }
}

/* The sample in rows of nine, below @title. */
static char *
save_as (const char *encoding, const char *title, const char *blank, const char *separator)
{
  g_autoptr (GString) text = g_string_new (title);

  for (int cell = 0; cell < NONET_CELLS; cell++)
    {
      g_string_append (text, nonet_cell_column (cell) == 0 ? "\r\n" : separator);
      g_string_append (text, LINE[cell] == '.' ? blank : ((char[]){ LINE[cell], '\0' }));
    }

  return g_convert (text->str, -1, encoding, "UTF-8", NULL, NULL, NULL);
}

static void
test_ansi (void)
{
  static const char *const cases[][4] = {
    { "WINDOWS-1252", "Grille d’été n° 12", ".", "" },
    { "WINDOWS-1252", "© 2024", "0", "\u00a0" },
    { "WINDOWS-1252", "Rätsel;;;;;;;;", "\u00a0", ";" },
    { "WINDOWS-1252", "", "·", "" },
    { "WINDOWS-1252", "", "–", " " },
    { "WINDOWS-1251", "Судоку №5 от 12.03.2024", ".", " " },
    { "GBK", "数独 123456789", ".", "" },
  };
  g_autofree char *titled = save_as ("WINDOWS-1252", "#DCafé", ".", "");
  g_autoptr (NonetPuzzle) puzzle = read_one (titled);

  g_assert_cmpstr (puzzle->title, ==, "Caf\ufffd");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *bytes = save_as (cases[i][0], cases[i][1], cases[i][2], cases[i][3]);

      assert_reads_sample (bytes, strlen (bytes), 1);
    }
}

/* A word processor has made an ellipsis of every three dots. */
static void
test_lost_blanks (void)
{
  g_autofree char *grid = save_as ("WINDOWS-1252", "", ".", "");
  const char *const texts[] = {
    grid, LINE,
    "1......2......3......4......5......6......7......8......9......123456789.........\n" LINE
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GString) bytes = g_string_new (texts[i]);
      g_autoptr (GError) error = NULL;
      g_autoptr (GPtrArray) puzzles = NULL;

      g_string_replace (bytes, "...", "\x85", 0);
      puzzles = read_all (bytes->str, bytes->len, &error);
      g_assert_cmpuint (puzzles->len, ==, 0);
      g_assert_true (g_str_has_suffix (error->message, "so some characters were lost."));
    }
}

static void
test_malformed (void)
{
  static const char *const cases[][2] = {
    { "", "No puzzle was found." },
    { "# Nothing\nhere\n[]", "No puzzle was found." },
    { LINE "\r\n\r\n..." TAIL "\r\n", "Line 3: The puzzle has 80 cells, but needs 81." },
    { LINE "\r" LINE "1", "Line 2: The puzzle has 82 cells" },
    { "..." TAIL "," SOLVED, "Line 1: The puzzle has 80 cells" },
    { LINE "\n53..7\n" LINE, "Line 2: The puzzle has 5 cells" },
    { "..?." TAIL, "Line 1: Cell 3 is neither a digit nor a blank." },
    { OBJECT "\n{" MEMBERS, "Line 2: The JSON is cut short." },
    { "[" OBJECT ",", "The JSON array is cut short." },
    { "[" OBJECT ",\n7]", "Line 2: A puzzle must be a JSON object." },
    { "{" MEMBERS ",}", "Line 1: The JSON is not valid" },
    { "{`mode`:1}", "Line 1: The JSON has an unexpected “`”." },
    { "{}", "Line 1: “mode” is missing." },
    { "{\"mode\":[]}", "Line 1: “mode” must be a string." },
    { "{\"mode\":\"thermo\"}", "Line 1: The mode “thermo” is not one of" },
    { "{\"mode\":\"classic\",\"givens\":\"12\"}", "Line 1: “givens” has 2 cells, but needs 81." },
    { "{\"mode\":\"classic\",\"givens\":\"1é\"}", "Line 1: Character 2 of “givens”" },
    { "{\"version\":\"1\"," MEMBERS "}", "Line 1: “version” must be a whole number" },
    { "{\"title\":7," MEMBERS "}", "Line 1: “title” must be a string." },
    { "{\"title\":\"\\ud800\"," MEMBERS "}", "Line 1: A backslash" },
    { "{\"title\":\"\\ud800\\u0041\"," MEMBERS "}", "Line 1: A backslash" },
    { "{\"title\":\"\\udc00\\udc00\"," MEMBERS "}", "Line 1: A backslash" },
    { JIGSAW ("\"" LINE "\""), "Line 1: “regions” may only hold the digits 1 to 9." },
    { KILLER ("{}"), "Line 1: “cages” must be an array." },
    { KILLER ("[null]"), "Line 1: Item 1 of “cages” must be an object." },
    { KILLER ("[{\"sum\":3.5,\"cells\":[0,1]}]"), "Line 1: Cage 1: “sum” must be a whole number" },
    { KILLER ("[{\"sum\":010,\"cells\":[0,1]}]"), "Line 1: The JSON has an unexpected" },
    { KILLER ("[{\"sum\":3,\"cells\":[0,81]}]"), "Line 1: Cage 1: Item 2 of “cells” must be" },
    { KILLER ("[{\"sum\":3,\"cells\":[0,null]}]"), "Line 1: Cage 1: Item 2 of “cells” must be" },
    { KILLER ("[{\"sum\":3,\"cells\":[1,1]}]"), "Line 1: Cage 1: Cell 1 is listed twice." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_test_message ("Case %zu", i);
      assert_refused (cases[i][0], strlen (cases[i][0]), NONET_ERROR_MALFORMED, cases[i][1]);
    }

  assert_refused ("\x89PNG\r\n\x1a\n\0\0", 10, NONET_ERROR_MALFORMED, "This is binary");
  assert_refused ("https://sudokupad.app/abc\n", 26, NONET_ERROR_MALFORMED, "This short link");
}

static void
test_other_refusals (void)
{
  static const char newer[] = "{\"version\":2}";
  static const char mixed[] = "{" MEMBERS ",\"cages\":[{}]}";
  static const char impossible[] = KILLER ("[{\"sum\":0,\"cells\":[0,1]}]");

  assert_refused (newer, strlen (newer), NONET_ERROR_TOO_NEW, "Line 1: This is version 2");
  assert_refused (mixed, strlen (mixed), NONET_ERROR_BAD_RULES, "Line 1: “cages” belongs to");
  assert_refused (impossible, strlen (impossible), NONET_ERROR_BAD_RULES, "Line 1: Cage 1 has 2");
}

static void
test_limits (void)
{
  static const struct
  {
    const char *start;
    char filler;
    gsize length;
    const char *message;
  } cases[] = {
    { "{\"x\":", '[', 100000, "Line 1: The JSON is nested deeper" },
    { "{\"x\":\"", 'a', 2 << 20, "Line 1: The puzzle is larger" },
    { "1", '1', NONET_SOURCE_MAX_LINE + 1, "Line 1: The line is longer" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strnfill (cases[i].length, cases[i].filler);

      memcpy (text, cases[i].start, strlen (cases[i].start));
      assert_refused (text, cases[i].length, NONET_ERROR_TOO_LARGE, cases[i].message);
    }
}

/* A CR at every odd offset means that one ends each buffer, and its LF starts the next. */
static void
test_line_ends_across_buffers (void)
{
  g_autoptr (GString) text = g_string_new ("#");

  for (int i = 0; i < 100000; i++)
    g_string_append (text, "\r\n");

  g_string_append (text, "12345");
  assert_refused (text->str, text->len, NONET_ERROR_MALFORMED, "Line 100001: ");
}

/* Version 1 of the format: this text must stay readable, and is what is written. */
static void
test_version_1 (void)
{
  static const char text[] =
      "{\"version\":1,\"mode\":\"killer\",\"givens\":\"" LINE "\","
      "\"cages\":[{\"sum\":16,\"cells\":[0,1,9]}],\"level\":\"hard\","
      "\"title\":\"<b>“A”\\n\",\"author\":\"B\",\"solution\":\"" SOLVED "\"}\n";
  g_autoptr (NonetPuzzle) puzzle = read_one (text);
  g_autoptr (GString) written = g_string_new (NULL);
  guint8 solution[NONET_CELLS];

  g_assert_cmpstr (puzzle->title, ==, "<b>“A”\n");
  g_assert_cmpint (puzzle->level, ==, NONET_LEVEL_HARD);

  nonet_grid_from_text (solution, SOLVED);
  nonet_format_json.write (puzzle, solution, written);
  g_assert_cmpstr (written->str, ==, text);
}

#define NINE(text) text text text text text text text text text
#define ENTRIES(start) "\"entries\":\"" start "....." NINE ("........") "\""
#define CANDIDATES(start)                                                                          \
  "\"candidates\":[" start NINE (                                                                  \
      ",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\"") ",\"\",\"\",\"\",\"\",\"\",\"\",\"\"]"

static void
test_position (void)
{
  static const char text[] =
      "{\"version\":1," MEMBERS "," ENTRIES ("2...") "," CANDIDATES ("\"\",\"369\"") "}\n";
  static const char *const refused[][2] = {
    { "{" MEMBERS "," ENTRIES ("2..") "}", "Line 1: “entries” has 80 cells" },
    { "{" MEMBERS "," ENTRIES ("....1") "}", "Line 1: “entries” has 82 cells" },
    { "{" MEMBERS ",\"entries\":\"" NINE ("111111111") "\"}", "Line 1: Character 5 of “entries”" },
    { "{" MEMBERS "," CANDIDATES ("\"\"") "}", "Line 1: “candidates” has 80 cells" },
    { "{" MEMBERS "," CANDIDATES ("\"\",369") "}", "Line 1: Item 2 of “candidates”" },
    { "{" MEMBERS "," CANDIDATES ("null,\"\"") "}", "Line 1: Item 1 of “candidates”" },
    { "{" MEMBERS "," CANDIDATES ("\"\",\"10\"") "}", "Line 1: Item 2 of “candidates”" },
  };
  g_autoptr (NonetPuzzle) puzzle = read_one (text);
  g_autoptr (NonetPuzzle) unplayed = read_one ("{" MEMBERS ",\"entries\":\"" LINE "\"}");
  g_autoptr (GString) written = g_string_new (NULL);

  g_assert_cmpint (puzzle->position->entries[0], ==, 2);
  g_assert_cmphex (puzzle->position->candidates[1], ==, 0444);
  g_assert_null (unplayed->position);

  nonet_format_json.write (puzzle, NULL, written);
  g_assert_cmpstr (written->str, ==, text);

  for (gsize i = 0; i < G_N_ELEMENTS (refused); i++)
    assert_refused (refused[i][0], strlen (refused[i][0]), NONET_ERROR_MALFORMED, refused[i][1]);
}

static void
test_lenient_members (void)
{
  g_autoptr (NonetPuzzle) unrated = read_one ("{\"level\":\"fiendish\"," MEMBERS "}");
  g_autoptr (NonetPuzzle) uncaged = read_one (KILLER ("[{\"sum\":0,\"cells\":[40]}]"));
  g_autoptr (NonetPuzzle) escaped = read_one ("{\"title\":\"\\ud83d\\ude00\\u00e9\"," MEMBERS "}");

  g_assert_cmpint (unrated->level, ==, NONET_LEVEL_NONE);
  g_assert_cmpstr (unrated->stated_level, ==, "fiendish");
  g_assert_cmpint (uncaged->rules->n_cages, ==, 0);
  g_assert_cmpstr (escaped->title, ==, "😀é");
}

static void
test_going_on (void)
{
  assert_outcomes (LINE "\n..." TAIL "\n" LINE, "+2+");
  assert_outcomes (OBJECT "\n{}\n{" MEMBERS "\n" OBJECT "\n{'a'}\n" OBJECT, "+23+5+");
  assert_outcomes ("[" OBJECT ",\n{},\n" OBJECT "]", "+2+");
  assert_outcomes ("[" OBJECT ",7,\n" OBJECT "]", "+1");
  assert_outcomes ("{\n'mode':\"killer\",\n\"givens\":\"" LINE "\"\n}", "1");
}

/* The line is divided at commas, also within the titles. */
static void
test_array_on_one_line (void)
{
  g_autofree char *title = g_strnfill (100000, ',');
  g_autoptr (GString) text = g_string_new ("[");
  g_autoptr (GPtrArray) puzzles = NULL;
  g_autoptr (GError) error = NULL;
  guint count = 0;

  for (; text->len <= NONET_SOURCE_MAX_LINE; count++)
    g_string_append_printf (text, "{\"title\":\"%s\"," MEMBERS "},", title);

  g_string_append (text, "\n{}]");
  puzzles = read_all (text->str, text->len, &error);

  g_assert_cmpuint (puzzles->len, ==, count);
  g_assert_cmpstr (error->message, ==, "Line 2: “mode” is missing.");
  for (guint i = 0; i < count; i++)
    g_assert_true (g_str_equal (((NonetPuzzle *)puzzles->pdata[i])->title, title));
}

#define COLLECTION_SIZE 2000 /* more than the source buffers */
#define OTHER_LINE "2..." TAIL
#define MAP "111111111222222222333333333444444444555555555666666666777777777888888888999999999"

/* Every third is another puzzle, so that one which is lost or given twice would show. */
static GString *
make_collection (const char *line_end)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < COLLECTION_SIZE; i++)
    g_string_append_printf (text, "%s%s", i % 3 == 0 ? OTHER_LINE : LINE, line_end);

  return text;
}

static void
test_bare_lines (void)
{
  static const char *const line_ends[] = { "\n", "\r\n", "\r" };

  for (gsize i = 0; i < G_N_ELEMENTS (line_ends); i++)
    {
      g_autoptr (GString) text = g_string_append (make_collection (line_ends[i]), LINE "1\n");
      g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (text->str, -1, NULL);
      g_autoptr (NonetReader) reader = nonet_reader_new (stream);
      g_autoptr (GError) error = NULL;
      int n_bare = 0;

      for (int n = 0; n < COLLECTION_SIZE; n++)
        {
          guint8 givens[NONET_CELLS];
          char line[NONET_CELLS + 1];
          g_autoptr (NonetPuzzle) puzzle = nonet_reader_next_bare (reader, givens)
                                               ? NULL
                                               : nonet_reader_next (reader, NULL, NULL);

          n_bare += puzzle == NULL;
          nonet_grid_to_text (puzzle != NULL ? puzzle->givens : givens, line);
          g_assert_cmpstr (line, ==, n % 3 == 0 ? OTHER_LINE : LINE);
        }

      g_assert_cmpint (n_bare, >, COLLECTION_SIZE - 10);
      g_assert_null (nonet_reader_next (reader, NULL, &error));
      g_assert_cmpstr (error->message, ==, "Line 2001: The puzzle has 82 cells, but needs 81.");
    }
}

/* A map or a move belongs to the line above it, and a section's lines are no puzzles. */
static void
test_parts_among_bare_lines (void)
{
  static const char text[] = LINE "\n" LINE "\n" LINE "\n" MAP "\n" LINE "\n" LINE "\nI002\n" LINE
                                  "\n" LINE "\n[Colours]\n" LINE "\n" LINE "\n";
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) puzzles = read_all (text, strlen (text), &error);

  g_assert_no_error (error);
  g_assert_cmpuint (puzzles->len, ==, 7);
  for (guint i = 0; i < puzzles->len; i++)
    {
      const NonetPuzzle *puzzle = puzzles->pdata[i];

      g_assert_cmpint (puzzle->rules->mode, ==, i == 2 ? NONET_MODE_JIGSAW : NONET_MODE_CLASSIC);
      g_assert_cmpint (puzzle->position != NULL, ==, i == 4);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/reader/shapes", test_shapes);
  g_test_add_func ("/reader/utf16", test_utf16);
  g_test_add_func ("/reader/ansi", test_ansi);
  g_test_add_func ("/reader/lost-blanks", test_lost_blanks);
  g_test_add_func ("/reader/malformed", test_malformed);
  g_test_add_func ("/reader/other-refusals", test_other_refusals);
  g_test_add_func ("/reader/limits", test_limits);
  g_test_add_func ("/reader/line-ends-across-buffers", test_line_ends_across_buffers);
  g_test_add_func ("/reader/version-1", test_version_1);
  g_test_add_func ("/reader/position", test_position);
  g_test_add_func ("/reader/lenient-members", test_lenient_members);
  g_test_add_func ("/reader/going-on", test_going_on);
  g_test_add_func ("/reader/bare-lines", test_bare_lines);
  g_test_add_func ("/reader/parts-among-bare-lines", test_parts_among_bare_lines);
  g_test_add_func ("/reader/array-on-one-line", test_array_on_one_line);

  return g_test_run ();
}
