#include "config.h"

#include "engine/nonet-clock.h"

static void
test_only_running_time_counts (void)
{
  NonetClock clock = { .banked = 500 };

  nonet_clock_set_running (&clock, TRUE);
  clock.since -= G_TIME_SPAN_HOUR;
  nonet_clock_set_running (&clock, FALSE);
  clock.since -= G_TIME_SPAN_HOUR;
  g_assert_cmpint (nonet_clock_read (&clock), >=, 3600500);
  g_assert_cmpint (nonet_clock_read (&clock), <, 7200000);
}

static void
test_format (void)
{
  g_autofree char *under_an_hour = nonet_clock_format (3599999);
  g_autofree char *over_an_hour = nonet_clock_format (3852000);

  g_assert_cmpstr (under_an_hour, ==, "59:59");
  g_assert_cmpstr (over_an_hour, ==, "1:04:12");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/clock/only-running-time-counts", test_only_running_time_counts);
  g_test_add_func ("/clock/format", test_format);

  return g_test_run ();
}
