#include "config.h"

#include <glib/gstdio.h>
#include <sys/stat.h>

#include "store/folder.h"
#include "store/nonet-results.h"
#include "support/wait.h"

#define LINE(id, rest)                                                                             \
  "{\"version\":1,\"id\":\"" id "\",\"ended\":5,\"mode\":\"classic\",\"time\":9,\"won\":true,"     \
  "\"helped\":false" rest "}"

typedef struct
{
  NonetResults *results;
  char *path;
  int n_problems;
} Fixture;

static void
count_problem (Fixture *fixture)
{
  fixture->n_problems++;
}

static void
close_results (Fixture *fixture)
{
  wait_until (nonet_results_is_loaded (fixture->results));

  settle ();
  g_clear_object (&fixture->results);
}

static void
reopen (Fixture *fixture)
{
  if (fixture->results != NULL)
    close_results (fixture);

  fixture->n_problems = 0;
  fixture->results = nonet_results_new (get_data_folder ());
  g_signal_connect_swapped (fixture->results, "problem", G_CALLBACK (count_problem), fixture);
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->path = g_build_filename (get_scratch (), "results.jsonl", NULL);
  reopen (fixture);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  close_results (fixture);
  g_free (fixture->path);
}

static void
keep_answer (GObject *source, GAsyncResult *result, gpointer user_data)
{
  *(GAsyncResult **)user_data = g_object_ref (result);
}

static void
wait_for_answer (GAsyncResult **answer)
{
  wait_until (*answer != NULL);
}

static void
load (Fixture *fixture)
{
  g_autoptr (GAsyncResult) answer = NULL;

  nonet_results_wait_async (fixture->results, NULL, keep_answer, &answer);
  wait_for_answer (&answer);
  g_assert_true (nonet_results_wait_finish (fixture->results, answer, NULL));
}

static gboolean
add_result (Fixture *fixture, const NonetResult *result)
{
  nonet_results_add (fixture->results, result);

  return !is_failing ();
}

static gboolean
add (Fixture *fixture, char id, gint64 ended)
{
  return add_result (fixture, &(NonetResult){ .id = { id }, .ended = ended, .day = NONET_NO_DAY });
}

static void
write_log (Fixture *fixture, const char *text)
{
  g_assert_true (g_file_set_contents (fixture->path, text, -1, NULL));
  reopen (fixture);
}

static char *
read_text (const char *path)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));

  return text;
}

static void
assert_ids (Fixture *fixture, const char *expected)
{
  g_autoptr (GString) ids = g_string_new (NULL);
  const NonetResult *all;
  guint n;

  load (fixture);
  all = nonet_results_get_all (fixture->results, &n);
  for (guint i = 0; i < n; i++)
    g_string_append (ids, all[i].id);

  g_assert_cmpstr (ids->str, ==, expected);
}

static void
test_version_1 (Fixture *fixture, gconstpointer data)
{
  g_autofree char *text =
      read_text (g_test_get_filename (G_TEST_DIST, "store", "version-1", "results.jsonl", NULL));
  g_autofree char *written = NULL;
  g_autoptr (NonetResults) first = NULL;
  const NonetResult *all;
  guint n;

  write_log (fixture, text);
  load (fixture);
  first = g_object_ref (fixture->results);
  all = nonet_results_get_all (first, &n);

  g_assert_cmpuint (n, ==, 4);
  g_assert_cmpint (all[0].ended, ==, 1796112000);
  g_assert_cmpint (all[0].time, ==, 754250);
  g_assert_cmpint (all[0].category.mode, ==, NONET_MODE_KILLER);
  g_assert_cmpint (all[0].category.level, ==, NONET_LEVEL_HARD);
  g_assert_cmpint (all[0].mistakes, ==, 2);
  g_assert_cmpint (all[0].day, ==, NONET_NO_DAY);
  g_assert_true (all[1].won && all[1].helped);
  g_assert_cmpint (all[1].hints, ==, 3);
  g_assert_cmpint (all[1].day, ==, 20789);
  g_assert_false (all[2].won);
  g_assert_cmpint (all[2].category.level, ==, NONET_LEVEL_NONE);
  g_assert_false (all[1].has_utc_offset);
  g_assert_cmpint (all[3].utc_offset, ==, -28800);

  g_assert_no_errno (g_unlink (fixture->path));
  reopen (fixture);
  for (guint i = 0; i < n; i++)
    g_assert_true (add_result (fixture, &all[i]));

  written = read_text (fixture->path);
  g_assert_cmpstr (written, ==, text);
}

static void
test_bad_lines (Fixture *fixture, gconstpointer data)
{
  static const char *const bad[] = {
    "",
    "[]",
    "{}",
    "\xff\xfe",
    "{\"version\":1,\"id\":\"x",
    LINE ("", ""),
    LINE ("an id that is much longer than any UUID", ""),
    LINE ("x", ",\"level\":\"gentle\""),
    LINE ("x", ",\"hints\":-1"),
    LINE ("x", ",\"level\":\"easy\",\"day\":\"2026-02-30\""),
    LINE ("x", ",\"day\":\"2026-12-01\""),
  };

  for (guint i = 0; i < G_N_ELEMENTS (bad); i++)
    {
      g_autofree char *text = g_strjoin ("\n", LINE ("a", ""), bad[i], LINE ("b", ""), NULL);

      write_log (fixture, text);
      assert_ids (fixture, "ab");
      g_assert_cmpuint (nonet_results_get_n_skipped (fixture->results), ==, *bad[i] != '\0');
    }
}

static void
test_foreign_bytes (Fixture *fixture, gconstpointer data)
{
  static const char text[] = "\xef\xbb\xbf" LINE ("a", ",\"new\":1") "\r\n\0\0\0" LINE ("b", "");

  g_assert_true (g_file_set_contents (fixture->path, text, sizeof text - 1, NULL));
  reopen (fixture);
  assert_ids (fixture, "ab");
}

static void
test_torn_line (Fixture *fixture, gconstpointer data)
{
  write_log (fixture, LINE ("a", "") "\n{\"version\":1,\"id\":\"b\",\"en");
  g_assert_true (add (fixture, 'c', 6));
  reopen (fixture);
  assert_ids (fixture, "ac");
}

static void
test_newer_version (Fixture *fixture, gconstpointer data)
{
  const char *newer = "{\"version\":3,\"id\":\"a\"}\n{\"version\":4}\n";
  g_autofree char *text = NULL;

  write_log (fixture, newer);
  assert_ids (fixture, "");
  g_assert_true (add (fixture, 'b', 6));
  assert_ids (fixture, "b");
  g_assert_cmpint (fixture->n_problems, ==, 1);

  text = read_text (fixture->path);
  g_assert_true (g_str_has_prefix (text, newer));
}

/* The release would call an unknown mode a damaged line, but knows to keep a later version. */
static void
test_variant (Fixture *fixture, gconstpointer data)
{
  NonetResult variant = { "b", 2, .category = { NONET_MODE_VARIANT, NONET_LEVEL_NONE },
                          .day = NONET_NO_DAY };
  g_autofree char *text = NULL;
  guint n;

  g_assert_true (add (fixture, 'a', 1));
  g_assert_true (add_result (fixture, &variant));
  reopen (fixture);
  assert_ids (fixture, "ab");
  g_assert_cmpint (nonet_results_get_all (fixture->results, &n)[1].category.mode, ==,
                   NONET_MODE_VARIANT);

  text = read_text (fixture->path);
  g_assert_true (g_str_has_prefix (text, "{\"version\":1,\"id\":\"a\""));
  g_assert_nonnull (strstr (text, "{\"version\":2,\"id\":\"b\""));
}

static void
test_order_and_duplicates (Fixture *fixture, gconstpointer data)
{
  write_log (fixture, LINE ("b", "") "\n" LINE ("b", "") "\n");
  g_assert_true (add (fixture, 'b', 5));
  g_assert_true (add (fixture, 'c', 9));
  assert_ids (fixture, "bc");

  g_assert_true (add (fixture, 'a', 1));
  g_assert_true (add (fixture, 'c', 2));
  assert_ids (fixture, "abc");
  reopen (fixture);
  assert_ids (fixture, "abc");
}

static void
test_has_won (Fixture *fixture, gconstpointer data)
{
  NonetResult result = { .id = "a", .puzzle = "one", .won = TRUE, .day = NONET_NO_DAY };

  g_assert_true (add_result (fixture, &result));
  g_assert_true (nonet_results_has_won (fixture->results, "one"));

  result = (NonetResult){ .id = "b", .puzzle = "two", .day = NONET_NO_DAY };
  g_assert_true (add_result (fixture, &result));

  reopen (fixture);
  load (fixture);
  g_assert_true (nonet_results_has_won (fixture->results, "one"));
  g_assert_false (nonet_results_has_won (fixture->results, "two"));
  g_assert_false (nonet_results_has_won (fixture->results, "three"));
}

static void
test_failed_append (Fixture *fixture, gconstpointer data)
{
  g_assert_no_errno (g_mkdir (fixture->path, 0700));
  g_assert_false (add (fixture, 'a', 1));
  g_assert_false (add (fixture, 'a', 1));
  g_assert_false (add (fixture, 'b', 2));
  assert_ids (fixture, "ab");

  g_assert_no_errno (g_rmdir (fixture->path));
  g_assert_true (add (fixture, 'c', 3));
  reopen (fixture);
  assert_ids (fixture, "abc");
}

static void
test_flush_tries_again (Fixture *fixture, gconstpointer data)
{
  g_assert_no_errno (g_mkdir (fixture->path, 0700));
  g_assert_false (add (fixture, 'a', 1));
  g_assert_no_errno (g_rmdir (fixture->path));

  reopen (fixture);
  assert_ids (fixture, "a");
}

/* A pipe stands in for a log that takes as long to read as the test wants. */
static void
test_slow_load (Fixture *fixture, gconstpointer data)
{
  FILE *writer;

  close_results (fixture);
  g_assert_no_errno (mkfifo (fixture->path, 0600));
  reopen (fixture);
  settle ();
  g_assert_false (nonet_results_is_loaded (fixture->results));

  writer = g_fopen (fixture->path, "w");
  g_assert_nonnull (writer);
  g_assert_cmpint (fputs (LINE ("a", ""), writer), >=, 0);
  g_assert_no_errno (fclose (writer));
  assert_ids (fixture, "a");
}

static void
test_owners (Fixture *fixture, gconstpointer data)
{
  g_autofree char *path = g_build_filename (get_scratch (), "owners.jsonl", NULL);
  guint n;

  put_fixture ("results.jsonl", "results.jsonl");
  put_fixture ("owners.jsonl", "owners.jsonl");
  g_assert_true (nonet_disk_append (path, "{\"owner\":\"torn", FALSE, NULL));
  reopen (fixture);

  /* Before the load, as at a launch. */
  nonet_results_set_owner (fixture->results, "https://nonet.example.org#ABCD2345");
  add (fixture, 'a', 5);
  load (fixture);
  nonet_results_get_all (fixture->results, &n);
  g_assert_cmpuint (n, ==, 3);

  nonet_results_claim (fixture->results);
  reopen (fixture);
  load (fixture);
  g_assert_false (nonet_results_has_unowned (fixture->results));
  nonet_results_get_all (fixture->results, &n);
  g_assert_cmpuint (n, ==, 5);
  nonet_results_set_owner (fixture->results, "https://nonet.example.org#ABCD2345");
  nonet_results_get_all (fixture->results, &n);
  g_assert_cmpuint (n, ==, 4);
}

/* Of what the log has already, the owner gains only what a page names. */
static void
test_merge_for_owner (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GHashTable) lines = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GAsyncResult) answer = NULL;

  load (fixture);
  add (fixture, 'a', 1);
  add (fixture, 'b', 3);
  add (fixture, 'c', 3);
  add (fixture, 'd', 9);
  nonet_results_set_owner (fixture->results, "owner");

  g_hash_table_insert (lines, (gpointer) "c", (gpointer)LINE ("c", ""));
  g_hash_table_insert (lines, (gpointer) "d", (gpointer)LINE ("d", ""));
  g_hash_table_insert (lines, (gpointer) "e", (gpointer)LINE ("e", ""));
  g_hash_table_insert (lines, (gpointer) "f", (gpointer) "torn");
  nonet_results_merge_async (fixture->results, lines, TRUE, keep_answer, &answer);
  wait_for_answer (&answer);
  g_assert_cmpint (nonet_results_merge_finish (fixture->results, answer, NULL), ==, 1);
  assert_ids (fixture, "ced");

  nonet_results_claim (fixture->results);
  assert_ids (fixture, "abced");
  g_assert_false (nonet_results_has_unowned (fixture->results));

  nonet_results_set_owner (fixture->results, NULL);
  add (fixture, 'g', 10);
  g_assert_true (nonet_results_has_unowned (fixture->results));
}

/* A page that is written after its owner has signed out is hidden from the next. */
static void
test_switch_owners (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GHashTable) lines = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GAsyncResult) answer = NULL;

  load (fixture);
  nonet_results_set_owner (fixture->results, "ann");
  add_result (fixture, &(NonetResult){ "a", 1, .puzzle = "one", .won = TRUE, .day = NONET_NO_DAY });
  add (fixture, 'e', 8);
  g_hash_table_insert (lines, (gpointer) "d", (gpointer)LINE ("d", ""));
  nonet_results_merge_async (fixture->results, lines, TRUE, keep_answer, &answer);

  nonet_results_set_owner (fixture->results, "bob");
  wait_for_answer (&answer);
  add (fixture, 'f', 9);
  add (fixture, 'b', 2);
  assert_ids (fixture, "bf");
  g_assert_false (nonet_results_has_played (fixture->results, "one"));

  nonet_results_set_owner (fixture->results, "ann");
  assert_ids (fixture, "ade");
  g_assert_true (nonet_results_has_won (fixture->results, "one"));

  nonet_results_set_owner (fixture->results, NULL);
  assert_ids (fixture, "abdef");
}

static void
list_ids (GString *ids, const GArray *results)
{
  for (guint i = 0; i < results->len; i++)
    g_string_append (ids, g_array_index (results, NonetResult, i).id);
}

/* The server is told of the first win of a stage, which is found by its place. */
static void
test_claimed_oldest_first (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GString) ids = g_string_new (NULL);

  load (fixture);
  add (fixture, 'b', 2);
  add (fixture, 'c', 3);
  nonet_results_set_owner (fixture->results, "ann");
  add (fixture, 'a', 1);
  nonet_results_set_owner (fixture->results, NULL);
  nonet_results_set_owner (fixture->results, "ann");

  g_signal_connect_swapped (fixture->results, "claimed", G_CALLBACK (list_ids), ids);
  nonet_results_claim (fixture->results);
  g_assert_cmpstr (ids->str, ==, "bc");
}

static int
merge (Fixture *fixture, GHashTable *lines)
{
  g_autoptr (GAsyncResult) answer = NULL;

  nonet_results_merge_async (fixture->results, lines, TRUE, keep_answer, &answer);
  wait_for_answer (&answer);

  return nonet_results_merge_finish (fixture->results, answer, NULL);
}

static void
test_merge_after_failure (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GHashTable) lines = g_hash_table_new (g_str_hash, g_str_equal);

  write_log (fixture, LINE ("a", ""));
  load (fixture);
  nonet_results_set_owner (fixture->results, "ann");
  g_hash_table_insert (lines, (gpointer) "a", (gpointer)LINE ("a", ""));
  g_hash_table_insert (lines, (gpointer) "b", (gpointer)LINE ("b", ""));

  g_assert_no_errno (g_unlink (fixture->path));
  g_assert_no_errno (g_mkdir (fixture->path, 0700));
  g_assert_cmpint (merge (fixture, lines), ==, -1);

  g_assert_no_errno (g_rmdir (fixture->path));
  g_assert_cmpint (merge (fixture, lines), ==, 0);
  assert_ids (fixture, "ab");
}

/* Showing them goes through the whole log, which must not happen for each page. */
static void
test_shown_after_last_page (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GHashTable) lines = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GAsyncResult) answer = NULL;

  write_log (fixture, LINE ("a", ""));
  load (fixture);
  nonet_results_set_owner (fixture->results, "ann");
  g_hash_table_insert (lines, (gpointer) "a", (gpointer)LINE ("a", ""));

  nonet_results_merge_async (fixture->results, lines, FALSE, keep_answer, &answer);
  wait_for_answer (&answer);
  assert_ids (fixture, "");

  g_hash_table_remove_all (lines);
  g_assert_cmpint (merge (fixture, lines), ==, 0);
  assert_ids (fixture, "a");
}

static void
add_test (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  add_test ("/results/version-1", test_version_1);
  add_test ("/results/bad-lines", test_bad_lines);
  add_test ("/results/foreign-bytes", test_foreign_bytes);
  add_test ("/results/torn-line", test_torn_line);
  add_test ("/results/newer-version", test_newer_version);
  add_test ("/results/variant", test_variant);
  add_test ("/results/order-and-duplicates", test_order_and_duplicates);
  add_test ("/results/owners", test_owners);
  add_test ("/results/merge-for-owner", test_merge_for_owner);
  add_test ("/results/switch-owners", test_switch_owners);
  add_test ("/results/claimed-oldest-first", test_claimed_oldest_first);
  add_test ("/results/merge-after-failure", test_merge_after_failure);
  add_test ("/results/shown-after-last-page", test_shown_after_last_page);
  add_test ("/results/has-won", test_has_won);
  add_test ("/results/failed-append", test_failed_append);
  add_test ("/results/flush-tries-again", test_flush_tries_again);
  add_test ("/results/slow-load", test_slow_load);

  return g_test_run ();
}
