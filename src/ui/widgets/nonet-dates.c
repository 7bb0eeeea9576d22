#include "config.h"

#include "ui/widgets/nonet-dates.h"

#include <glib/gi18n.h>
#include <langinfo.h>

#define WEEK 7
#define SECONDS_PER_DAY (G_TIME_SPAN_DAY / G_TIME_SPAN_SECOND)
#define ORIGIN_ON_MONDAY 19971201

/* The locale counts its first weekday from 1 at an origin, which is a Sunday or a Monday. Only the
 * GNU C library tells, and it passes the origin as a number in the bytes of a pointer.
 */
static int
get_first_weekday (void)
{
#ifdef __GLIBC__
  union
  {
    const char *text;
    guint32 date;
  } origin = { nl_langinfo (_NL_TIME_WEEK_1STDAY) };

  return (origin.date == ORIGIN_ON_MONDAY ? G_DATE_MONDAY : G_DATE_SUNDAY) +
         *nl_langinfo (_NL_TIME_FIRST_WEEKDAY) - 1;
#else
  return G_DATE_MONDAY;
#endif
}

char *
nonet_dates_format (NonetDay day, const char *format)
{
  g_autoptr (GDateTime) start = nonet_day_dup_start (day);

  return g_date_time_format (start, format);
}

char *
nonet_dates_dup_name (NonetDay day)
{
  /* Translators: a day, in the codes of g_date_time_format() */
  return nonet_dates_format (day, _ ("%A, %B %-d"));
}

char *
nonet_dates_dup_short (gint64 seconds)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (seconds);

  /* Translators: a short date, such as Mar 7, 2027, in the notation of g_date_time_format() */
  return time != NULL ? g_date_time_format (time, _ ("%b %-d, %Y")) : g_strdup ("");
}

static gboolean
has_twelve_hours (void)
{
  const char *format = nl_langinfo (T_FMT);

  return strstr (format, "%r") != NULL || strstr (format, "%I") != NULL;
}

char *
nonet_dates_dup_turnover (NonetDay day)
{
  g_autoptr (GDateTime) end = g_date_time_new_from_unix_local ((day + 1) * SECONDS_PER_DAY);
  /* Translators: a time of day on either clock, in the codes of g_date_time_format() */
  const char *format = has_twelve_hours () ? _ ("%-I:%M %p") : _ ("%H:%M");
  g_autofree char *time = g_date_time_format (end, format);

  /* Translators: %s is a time of day */
  return g_strdup_printf (_ ("New puzzles arrive at %s."), time);
}

char *
nonet_dates_dup_streak (int days)
{
  return g_strdup_printf (ngettext ("%d-day streak", "%d-day streak", days), days);
}

NonetDay
nonet_dates_start_week (NonetDay day)
{
  g_autoptr (GDateTime) start = nonet_day_dup_start (day);

  return day - (g_date_time_get_day_of_week (start) + 2 * WEEK - get_first_weekday ()) % WEEK;
}

NonetDay
nonet_dates_start_month (NonetDay day)
{
  g_autoptr (GDateTime) start = nonet_day_dup_start (day);

  return day + 1 - g_date_time_get_day_of_month (start);
}

NonetDay
nonet_dates_add_months (NonetDay day, int months)
{
  g_autoptr (GDateTime) start = nonet_day_dup_start (day);
  g_autoptr (GDateTime) moved = g_date_time_add_months (start, months);

  return moved != NULL ? (NonetDay)(g_date_time_to_unix (moved) / SECONDS_PER_DAY) : NONET_NO_DAY;
}
