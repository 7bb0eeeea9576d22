/* NonetRoom: the rules of a battle, as a state machine.
 *
 * It touches no clock, socket or disk. Times are in milliseconds, and pass only in
 * nonet_room_advance() and nonet_room_skip().
 *
 * The server cannot know in which order two solutions were found while it was out of reach, and
 * takes no player's word for it. So after an outage each player has some grace to come back in. A
 * solution is held until the opponent's grace is over, and a second one by then makes a tie.
 */

#pragma once

#include "protocol/nonet-request.h"
#include "protocol/nonet-snapshot.h"
#include "server/nonet-limits.h"

#define NONET_SEATS 2
#define NONET_HASH_SIZE 65

typedef struct
{
  NonetPlayer player;
  char token_hash[NONET_HASH_SIZE];
  NonetBattleHint hints[NONET_BATTLE_HINTS];
  gint64 grace; /* what is left of it */
} NonetRoomSeat;

typedef struct
{
  NonetRoomCode code;
  NonetCategory category;
  int round;
  NonetPhase phase;
  gint64 now;
  gint64 countdown;
  gint64 elapsed;
  gint64 deserted;     /* for how long nobody has been online */
  NonetPuzzle *puzzle; /* owned; NULL until dealt */
  guint8 solution[NONET_CELLS];
  NonetRoomSeat seats[NONET_SEATS];
  /* Once finished. While playing, NONET_REASON_SOLVED means that this seat's solution is held. */
  int winner;
  NonetBattleReason reason;
  gboolean tie;    /* the other seat has won too */
  gboolean closed; /* for good */
} NonetRoom;

typedef enum
{
  NONET_CHANGE_NONE,
  NONET_CHANGE_PROGRESS, /* only the seat's count of filled cells */
  NONET_CHANGE_ROOM,
} NonetChange;

NonetRoom *nonet_room_new (const NonetRoomCode *code, NonetCategory category, gint64 now);
NonetRoom *nonet_room_copy (const NonetRoom *self);
void nonet_room_free (NonetRoom *self);

/* The seat that the next player would get: an empty one, or one given up before play. Or -1. */
int nonet_room_find_free_seat (const NonetRoom *self);
/* Returns the seat, or -1. */
int nonet_room_seat (NonetRoom *self, const char *nickname, const char *token_hash, GError **error);
void nonet_room_set_online (NonetRoom *self, int seat, gboolean online);

gboolean nonet_room_needs_puzzle (const NonetRoom *self);
void nonet_room_set_puzzle (NonetRoom *self,
                            NonetPuzzle *puzzle,
                            const guint8 solution[NONET_CELLS]);

/* Lets time pass and takes the steps that are due. Call it before and after any other change. */
NonetChange nonet_room_advance (NonetRoom *self, const NonetLimits *limits, gint64 now);
/* Passes over time in which the server was not there. Only the battle's clock counts it. */
void nonet_room_skip (NonetRoom *self, const NonetLimits *limits, gint64 now);
/* Gives both players their grace, since the server may have been out of reach. */
void nonet_room_grant_grace (NonetRoom *self, const NonetLimits *limits);
/* The player is in reach, and keeps only enough grace to hand in what they have. */
void nonet_room_shorten_grace (NonetRoom *self, const NonetLimits *limits, int seat);

/* Whether @request earns a hint that fills a cell, which the caller has to choose. */
gboolean nonet_room_needs_cell (const NonetRoom *self, int seat, const NonetRequest *request);
/* @cell is that choice, or else NONET_NO_CELL. */
NonetChange nonet_room_apply (NonetRoom *self,
                              int seat,
                              const NonetRequest *request,
                              int cell,
                              GError **error);

void nonet_room_describe (const NonetRoom *self, int seat, NonetSnapshot *snapshot);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NonetRoom, nonet_room_free)
