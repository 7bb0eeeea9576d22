/* NonetResult: how one game ended. A small value. */

#pragma once

#include "core/nonet-category.h"
#include "daily/nonet-day.h"

#define NONET_RESULT_ID_SIZE 37
#define NONET_RESULT_PUZZLE_SIZE 31

typedef struct
{
  char id[NONET_RESULT_ID_SIZE]; /* the game's UUID */
  gint64 ended;                  /* in seconds since 1970 */
  gint64 time;                   /* milliseconds of play */
  NonetCategory category;        /* the level can be NONET_LEVEL_NONE */
  int mistakes;
  int hints;
  NonetDay day;   /* for a daily stage, whose number is its level; otherwise NONET_NO_DAY */
  int utc_offset; /* of the player's clock when it ended, in seconds */
  char puzzle[NONET_RESULT_PUZZLE_SIZE]; /* its key in the store; empty if unknown */
  guint8 won : 1;                        /* or else the solution was shown */
  guint8 helped : 1;                     /* with hints or any other help */
  guint8 has_utc_offset : 1; /* only a daily stage has one, and not in the first release */
} NonetResult;
