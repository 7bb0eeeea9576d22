/* NonetRankedGames: the ranked games that are open on this computer, one at most for each account.
 *
 * It keeps their files, and their puzzles under embargo whoever is signed in. It belongs to the
 * main thread.
 */

#pragma once

#include "engine/nonet-game.h"
#include "store/nonet-autosave.h"

/* What ties a saved game to the server. Reference-counted. */
typedef struct
{
  char *id;       /* of the save */
  char *owner;    /* the account that it was dealt to */
  JsonNode *name; /* the server's for the game */
  gint64 started; /* milliseconds since 1970, by this computer's clock */
} NonetRankedTicket;

/* The name is the member `game` of @holder. */
NonetRankedTicket *nonet_ranked_ticket_new (const char *id,
                                            const char *owner,
                                            JsonObject *holder,
                                            gint64 started);
NonetRankedTicket *nonet_ranked_ticket_ref (NonetRankedTicket *self);
void nonet_ranked_ticket_unref (NonetRankedTicket *self);

typedef struct _NonetRankedGames NonetRankedGames;

/* Reads the files in the background, and then calls @loaded with @user_data unless it is freed. */
NonetRankedGames *nonet_ranked_games_new (NonetDataFolder *folder,
                                          GSourceOnceFunc loaded,
                                          gpointer user_data);
void nonet_ranked_games_free (NonetRankedGames *self);

/* Takes over both. They replace any game of the same owner. */
void nonet_ranked_games_add (NonetRankedGames *self,
                             NonetRankedTicket *ticket,
                             NonetGameState *state);
/* NULL if @owner, which may be NULL, has no game. */
NonetRankedTicket *nonet_ranked_games_find (NonetRankedGames *self, const char *owner);

/* Returns the game of @ticket, which is from then on saved at each move. One is in play at a time.
 */
NonetGame *nonet_ranked_games_resume (NonetRankedGames *self, const NonetRankedTicket *ticket);
/* Both do nothing unless a game is in play. The first keeps it, and the second deletes it. */
void nonet_ranked_games_suspend (NonetRankedGames *self);
void nonet_ranked_games_close (NonetRankedGames *self);
