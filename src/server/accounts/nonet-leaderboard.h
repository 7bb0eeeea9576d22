/* The leaderboards: each player's best score on each. Of equal scores, the earlier leads. */

#pragma once

#include "daily/nonet-day.h"
#include "server/database/nonet-database.h"

#define NONET_BOARD_DAILY "daily"
#define NONET_BOARD_STREAK "streak"

/* In a daily score a helped stage counts 1, and any other this much. */
#define NONET_UNHELPED_WEIGHT 8

typedef struct
{
  const char *name; /* one of the above, or for times the id of a category */
  NonetDay day;     /* 0 for times */
} NonetLeaderboard;

typedef struct
{
  gint64 rank; /* from 1; 0 for a player who is not on the board */
  gint64 value;
  gint64 total; /* players on the board */
} NonetPlacing;

/* Keeps @score if it is lower than the player's own. Offer a count negated: the value that a board
 * shows has no sign.
 */
gboolean nonet_leaderboard_offer (NonetDatabase *database,
                                  NonetLeaderboard board,
                                  gint64 player,
                                  gint64 score,
                                  GError **error);
gboolean nonet_leaderboard_find (NonetDatabase *database,
                                 NonetLeaderboard board,
                                 gint64 player,
                                 NonetPlacing *placing,
                                 GError **error);
