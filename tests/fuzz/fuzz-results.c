/* The log of results. Whatever is read must make statistics, and come back the same from its line.
 */

#include "config.h"

#include "daily/nonet-calendar.h"
#include "formats/nonet-json-member.h"
#include "fuzz/fuzz.h"
#include "store/nonet-result-log.h"
#include "store/nonet-stages.h"
#include "store/nonet-statistics.h"

static char *
print_line (const NonetResult *result)
{
  g_autoptr (JsonObject) object = nonet_result_log_write_line (result);

  return nonet_json_print (object);
}

static void
assert_reads_back (const NonetResult *result)
{
  g_autofree char *line = print_line (result);
  g_autofree char *again = NULL;
  NonetResult copy;

  g_assert_nonnull (nonet_result_log_parse (line, &copy));
  again = print_line (&copy);
  g_assert_cmpstr (again, ==, line);
}

static void
check_figures (const NonetResult *results, guint n, const NonetResult *result)
{
  NonetStatistics statistics = nonet_statistics_compute (results, n, result->category, NULL);

  g_assert_cmpuint (statistics.played, >, 0);
  g_assert_cmpuint (statistics.won, <=, statistics.played);
  g_assert_true ((statistics.won == 0) == (statistics.median_time == NONET_NO_TIME));

  if (result->day != NONET_NO_DAY)
    {
      NonetStreak streak = nonet_stages_measure_streak (results, n);

      g_assert_cmpint (streak.current, <=, streak.best);
      g_assert_cmpint (nonet_stages_count (results, n, result->day), <=, NONET_N_STAGES);
    }
}

int
LLVMFuzzerTestOneInput (const char *data, size_t size)
{
  g_autofree char *path = put_file ("results.jsonl", data, size);
  g_autoptr (NonetResultLog) log = nonet_result_log_read (path, NULL);
  const NonetResult *results = (gconstpointer)log->results->data;

  for (guint i = 0; i < log->results->len; i++)
    {
      g_assert_true (i == 0 || results[i - 1].ended <= results[i].ended);
      assert_reads_back (&results[i]);
      check_figures (results, log->results->len, &results[i]);
    }

  g_assert_cmpuint (nonet_result_log_add (log, results, log->results->len), ==, 0);

  return 0;
}
