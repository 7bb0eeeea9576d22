/* Days as the player's locale names them and groups them into weeks and months. */

#pragma once

#include "daily/nonet-day.h"

char *nonet_dates_format (NonetDay day, const char *format);
/* Such as "Friday, December 25". */
char *nonet_dates_dup_name (NonetDay day);
/* Such as "Mar 7, 2027", for @seconds since 1970. Empty if that is no date. */
char *nonet_dates_dup_short (gint64 seconds);
/* A sentence that says when @day ends in the local time zone. */
char *nonet_dates_dup_turnover (NonetDay day);
/* Such as "5-day streak". */
char *nonet_dates_dup_streak (int days);

NonetDay nonet_dates_start_week (NonetDay day);
NonetDay nonet_dates_start_month (NonetDay day);
/* Stops at the end of a shorter month. NONET_NO_DAY beyond the valid days. */
NonetDay nonet_dates_add_months (NonetDay day, int months);
