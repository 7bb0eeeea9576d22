/* NonetGameState: all that is kept of a game. Plain data, so that a copy can go to a worker. */

#pragma once

#include <glib-object.h>

#include "daily/nonet-day.h"
#include "engine/nonet-history.h"
#include "engine/nonet-timeline.h"
#include "solver/nonet-step.h"

#define NONET_TYPE_GAME_STATUS (nonet_game_status_get_type ())

typedef enum
{
  NONET_GAME_PLAYING,
  NONET_GAME_PAUSED,
  NONET_GAME_WON,
  NONET_GAME_REVEALED, /* the player asked for the solution */
  NONET_GAME_STOPPED,  /* its referee ended it unsolved */
} NonetGameStatus;

typedef struct
{
  char *id;        /* a UUID */
  gint64 revision; /* goes up by one at every change */

  NonetPuzzle *puzzle;
  guint8 solution[NONET_CELLS];
  gboolean refereed;  /* the solution is not known, and all zeros */
  NonetDay day;       /* for a daily stage; otherwise NONET_NO_DAY */
  gboolean uncounted; /* begun from a review; or a daily stage begun late, or a second time */

  NonetHistory history;
  GArray *timeline;
  NonetGameStatus status;
  int cursor;
  gint64 played; /* when the last move was made, in microseconds since 1970 */

  gint64 elapsed; /* milliseconds, restarts included */
  int mistakes;   /* likewise */
  int hints;
  int helps;                   /* any other help that was asked for */
  guint8 exposed[NONET_CELLS]; /* for each cell, the last digit that help showed to be wrong */
  NonetTechnique explained;    /* the hardest that the coach named, or NONET_TECHNIQUE_NONE */
  gboolean known; /* the player has met its solution, or had help with it, in some other way */
} NonetGameState;

GType nonet_game_status_get_type (void) G_GNUC_CONST;

NonetGameState *nonet_game_state_new (NonetPuzzle *puzzle, const guint8 solution[NONET_CELLS]);
NonetGameState *nonet_game_state_new_refereed (NonetPuzzle *puzzle);
NonetGameState *nonet_game_state_copy (const NonetGameState *self);
void nonet_game_state_free (NonetGameState *self);
/* Drops the timeline, and begins another with the present board and time. */
void nonet_game_state_begin_timeline (NonetGameState *self);

gboolean nonet_game_state_is_over (const NonetGameState *self);
gboolean nonet_game_state_is_daily (const NonetGameState *self);
gboolean nonet_game_state_is_from_review (const NonetGameState *self);
/* Whether the game makes a result, going by the day it ended or else by @today. A daily stage that
 * was begun on its day counts until the end of the next day; an uncounted one never does.
 */
gboolean nonet_game_state_counts (const NonetGameState *self, NonetDay today);
/* Whether no move has been made and no help taken, so that dropping the game loses nothing. */
gboolean nonet_game_state_is_untouched (const NonetGameState *self);
/* Whether the player had hints or other help, or knew the puzzle from before a restart or
 * from another game. */
gboolean nonet_game_state_was_helped (const NonetGameState *self);
/* The cells of @board whose digit help has shown to be wrong. */
NonetCells nonet_game_state_find_exposed (const NonetGameState *self, const NonetBoard *board);
/* Those whose digit is not the solution's. A refereed game knows only of the exposed ones. */
NonetCells nonet_game_state_find_wrong (const NonetGameState *self, const NonetBoard *board);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NonetGameState, nonet_game_state_free)
