#include "config.h"

#include "server/nonet-room.h"

#include "protocol/nonet-nickname.h"
#include "server/nonet-hint-request.h"

/* What a player keeps of their grace once they are heard from. */
#define HAND_IN_SHARE 10

NonetRoom *
nonet_room_new (const NonetRoomCode *code, NonetCategory category, gint64 now)
{
  return nonet_room_copy (
      &(NonetRoom){ .code = *code, .category = category, .round = 1, .now = now });
}

NonetRoom *
nonet_room_copy (const NonetRoom *self)
{
  if (self->puzzle != NULL)
    nonet_puzzle_ref (self->puzzle);

  return g_memdup2 (self, sizeof *self);
}

void
nonet_room_free (NonetRoom *self)
{
  g_clear_pointer (&self->puzzle, nonet_puzzle_unref);
  g_free (self);
}

static int
count (const NonetRoom *self, NonetPresence presence)
{
  return (self->seats[0].player.presence == presence) +
         (self->seats[1].player.presence == presence);
}

int
nonet_room_find_free_seat (const NonetRoom *self)
{
  for (int seat = 0; seat < NONET_SEATS && !self->closed; seat++)
    {
      NonetPresence presence = self->seats[seat].player.presence;

      if (presence == NONET_PRESENCE_EMPTY ||
          (presence == NONET_PRESENCE_LEFT && self->phase == NONET_PHASE_WAITING))
        return seat;
    }

  return -1;
}

static gboolean
have_same_nickname (const NonetPlayer *one, const NonetPlayer *other)
{
  g_autofree char *key = nonet_nickname_dup_key (one->nickname);
  g_autofree char *other_key = nonet_nickname_dup_key (other->nickname);

  return g_str_equal (key, other_key);
}

/* A refusal would keep two players with the default nickname apart, so the later one is numbered.
 */
static void
name_player (NonetPlayer *player, const char *nickname, const NonetPlayer *opponent)
{
  g_autofree char *stem = g_utf8_substring (
      nickname, 0, MIN (g_utf8_strlen (nickname, -1), NONET_NICKNAME_MAX - (int)strlen (" (2)")));

  g_strlcpy (player->nickname, nickname, NONET_NICKNAME_SIZE);
  for (int number = 2; have_same_nickname (player, opponent); number++)
    g_snprintf (player->nickname, NONET_NICKNAME_SIZE, "%s (%d)", stem, number);
}

int
nonet_room_seat (NonetRoom *self, const char *nickname, const char *token_hash, GError **error)
{
  int seat = nonet_room_find_free_seat (self);

  if (seat < 0)
    {
      nonet_protocol_fail (error, self->closed ? NONET_PROTOCOL_ERROR_NO_ROOM
                                               : NONET_PROTOCOL_ERROR_ROOM_FULL);
      return -1;
    }

  self->seats[seat] = (NonetRoomSeat){ .player.presence = NONET_PRESENCE_OFFLINE };
  name_player (&self->seats[seat].player, nickname, &self->seats[1 - seat].player);
  g_strlcpy (self->seats[seat].token_hash, token_hash, NONET_HASH_SIZE);
  self->deserted = 0;
  return seat;
}

void
nonet_room_set_online (NonetRoom *self, int seat, gboolean online)
{
  NonetPlayer *player = &self->seats[seat].player;

  if (player->presence == NONET_PRESENCE_ONLINE || player->presence == NONET_PRESENCE_OFFLINE)
    player->presence = online ? NONET_PRESENCE_ONLINE : NONET_PRESENCE_OFFLINE;
}

gboolean
nonet_room_needs_puzzle (const NonetRoom *self)
{
  return self->phase == NONET_PHASE_COUNTDOWN && self->puzzle == NULL && !self->closed;
}

void
nonet_room_set_puzzle (NonetRoom *self, NonetPuzzle *puzzle, const guint8 solution[NONET_CELLS])
{
  g_return_if_fail (self->puzzle == NULL);

  self->puzzle = nonet_puzzle_ref (puzzle);
  memcpy (self->solution, solution, NONET_CELLS);
}

static NonetChange
finish (NonetRoom *self, int winner, NonetBattleReason reason)
{
  self->phase = NONET_PHASE_FINISHED;
  self->winner = winner;
  self->reason = reason;
  self->seats[winner].player.wins++;
  return NONET_CHANGE_ROOM;
}

static gboolean
holds_solution (const NonetRoom *self)
{
  return self->phase == NONET_PHASE_PLAYING && self->reason == NONET_REASON_SOLVED;
}

/* The next nonet_room_advance() gives the result, unless the opponent has grace left. */
static NonetChange
take_solution (NonetRoom *self, int seat)
{
  if (!holds_solution (self))
    {
      self->winner = seat;
      self->reason = NONET_REASON_SOLVED;
      return NONET_CHANGE_ROOM;
    }

  if (self->winner == seat)
    return NONET_CHANGE_NONE;

  self->tie = TRUE;
  self->seats[self->winner].player.wins++;
  return finish (self, seat, NONET_REASON_SOLVED);
}

static NonetChange
close_room (NonetRoom *self)
{
  self->closed = TRUE;
  return NONET_CHANGE_ROOM;
}

static NonetChange
count_down (NonetRoom *self, const NonetLimits *limits, int round)
{
  g_clear_pointer (&self->puzzle, nonet_puzzle_unref);
  self->round = round;
  self->phase = NONET_PHASE_COUNTDOWN;
  self->countdown = limits->countdown;
  self->elapsed = 0;
  self->reason = NONET_REASON_NONE;
  self->tie = FALSE;

  for (int seat = 0; seat < NONET_SEATS; seat++)
    {
      NonetPlayer *player = &self->seats[seat].player;

      player->rematch = FALSE;
      player->filled = 0;
      player->n_hints = 0;
      player->allowance = limits->offline;
      self->seats[seat].grace = 0;
    }

  return NONET_CHANGE_ROOM;
}

static gboolean
is_awaited (const NonetRoomSeat *seat)
{
  return seat->player.presence == NONET_PRESENCE_OFFLINE && seat->grace > 0;
}

static void
charge_absence (NonetRoom *self, gint64 passed)
{
  for (NonetRoomSeat *seat = self->seats; seat < self->seats + NONET_SEATS; seat++)
    {
      gint64 excused = MIN (seat->grace, passed);

      seat->grace -= excused;
      if (self->phase == NONET_PHASE_PLAYING && seat->player.presence == NONET_PRESENCE_OFFLINE)
        seat->player.allowance -= passed - excused;
    }
}

static NonetChange
judge (NonetRoom *self)
{
  if (holds_solution (self))
    return self->seats[1 - self->winner].grace > 0
               ? NONET_CHANGE_NONE
               : finish (self, self->winner, NONET_REASON_SOLVED);

  for (int seat = 0; seat < NONET_SEATS; seat++)
    if (self->seats[seat].player.allowance <= 0)
      return finish (self, 1 - seat, NONET_REASON_OFFLINE);

  return NONET_CHANGE_NONE;
}

static void
run_clock (NonetRoom *self, gint64 now)
{
  if (self->phase == NONET_PHASE_PLAYING && !holds_solution (self))
    self->elapsed += MAX (now - self->now, 0);

  self->now = now;
}

void
nonet_room_grant_grace (NonetRoom *self, const NonetLimits *limits)
{
  self->seats[0].grace = self->seats[1].grace = limits->grace;
}

void
nonet_room_shorten_grace (NonetRoom *self, const NonetLimits *limits, int seat)
{
  self->seats[seat].grace = MIN (self->seats[seat].grace, limits->grace / HAND_IN_SHARE);
}

void
nonet_room_skip (NonetRoom *self, const NonetLimits *limits, gint64 now)
{
  run_clock (self, now);
  nonet_room_grant_grace (self, limits);
}

NonetChange
nonet_room_advance (NonetRoom *self, const NonetLimits *limits, gint64 now)
{
  const NonetPlayer *first = &self->seats[0].player;
  const NonetPlayer *second = &self->seats[1].player;
  int online = count (self, NONET_PRESENCE_ONLINE);
  gint64 passed = MAX (now - self->now, 0);

  if (self->closed)
    return NONET_CHANGE_NONE;

  run_clock (self, now);
  self->countdown = MAX (self->countdown - passed, 0);
  self->deserted = online > 0 ? 0 : self->deserted + passed;

  if (self->deserted >= limits->expiry)
    return close_room (self);

  /* When neither player gets through, it is the server that is cut off. */
  if (online == 0)
    nonet_room_grant_grace (self, limits);
  else
    charge_absence (self, passed);

  if (self->phase == NONET_PHASE_PLAYING)
    return judge (self);

  if (self->phase == NONET_PHASE_WAITING && online == NONET_SEATS && first->ready && second->ready)
    return count_down (self, limits, self->round);

  if (online == NONET_SEATS && first->rematch && second->rematch)
    return count_down (self, limits, self->round + 1);

  if (self->phase != NONET_PHASE_COUNTDOWN || self->countdown > 0 || self->puzzle == NULL ||
      is_awaited (&self->seats[0]) || is_awaited (&self->seats[1]))
    return NONET_CHANGE_NONE;

  self->phase = NONET_PHASE_PLAYING;
  return NONET_CHANGE_ROOM;
}

static NonetChange
refuse (GError **error, NonetProtocolError code)
{
  nonet_protocol_fail (error, code);
  return NONET_CHANGE_NONE;
}

static NonetHintRequest
get_hint_request (const NonetRoom *self, int seat, const NonetRequest *request)
{
  return (NonetHintRequest){
    .puzzle = self->puzzle,
    .solution = self->solution,
    .given = self->seats[seat].hints,
    .n_given = self->seats[seat].player.n_hints,
    .number = request->number,
    .grid = request->grid,
  };
}

gboolean
nonet_room_needs_cell (const NonetRoom *self, int seat, const NonetRequest *request)
{
  NonetHintRequest asked = get_hint_request (self, seat, request);

  return request->type == NONET_REQUEST_HINT && request->round == self->round &&
         self->phase == NONET_PHASE_PLAYING && nonet_hint_request_needs_cell (&asked);
}

static NonetChange
give_hint (NonetRoom *self, int seat, const NonetRequest *request, int cell, GError **error)
{
  NonetHintRequest asked = get_hint_request (self, seat, request);
  NonetBattleHint hint;

  if (request->number <= asked.n_given || !nonet_hint_request_answer (&asked, cell, &hint, error))
    return NONET_CHANGE_NONE;

  self->seats[seat].hints[self->seats[seat].player.n_hints++] = hint;
  return NONET_CHANGE_ROOM;
}

static NonetChange
play (NonetRoom *self, int seat, const NonetRequest *request, int cell, GError **error)
{
  NonetPlayer *player = &self->seats[seat].player;
  int n_empty = NONET_CELLS - nonet_cells_count (self->puzzle->given_cells);

  switch (request->type)
    {
    case NONET_REQUEST_PROGRESS:
      player->filled = MIN (request->filled, n_empty);
      return NONET_CHANGE_PROGRESS;
    case NONET_REQUEST_HINT:
      return give_hint (self, seat, request, cell, error);
    case NONET_REQUEST_SUBMIT:
      if (memcmp (request->grid, self->solution, NONET_CELLS) != 0)
        return refuse (error, NONET_PROTOCOL_ERROR_WRONG_ANSWER);

      player->filled = n_empty;
      return take_solution (self, seat);
    default:
      return finish (self, 1 - seat, NONET_REASON_RESIGNED);
    }
}

static NonetChange
leave (NonetRoom *self, int seat)
{
  NonetPresence other = self->seats[1 - seat].player.presence;

  self->seats[seat].player.presence = NONET_PRESENCE_LEFT;
  self->seats[seat].player.rematch = FALSE;

  if (other == NONET_PRESENCE_EMPTY || other == NONET_PRESENCE_LEFT)
    return close_room (self);

  if (self->phase == NONET_PHASE_PLAYING)
    return finish (self, 1 - seat, NONET_REASON_RESIGNED);

  if (self->phase == NONET_PHASE_COUNTDOWN)
    self->phase = NONET_PHASE_WAITING;

  return NONET_CHANGE_ROOM;
}

static NonetChange
agree (gboolean *agreed)
{
  if (*agreed)
    return NONET_CHANGE_NONE;

  *agreed = TRUE;
  return NONET_CHANGE_ROOM;
}

NonetChange
nonet_room_apply (NonetRoom *self, int seat, const NonetRequest *request, int cell, GError **error)
{
  NonetPlayer *player = &self->seats[seat].player;

  if (self->closed || player->presence == NONET_PRESENCE_LEFT ||
      request->type == NONET_REQUEST_PING)
    return NONET_CHANGE_NONE;

  if (request->type == NONET_REQUEST_LEAVE)
    return leave (self, seat);

  if (request->round != self->round)
    return NONET_CHANGE_NONE;

  if (request->type == NONET_REQUEST_READY)
    return agree (&player->ready);

  /* A move that crossed the result on its way here is no mistake. */
  if (self->phase == NONET_PHASE_FINISHED)
    return request->type == NONET_REQUEST_REMATCH ? agree (&player->rematch) : NONET_CHANGE_NONE;

  if (self->phase != NONET_PHASE_PLAYING || request->type == NONET_REQUEST_REMATCH)
    return refuse (error, NONET_PROTOCOL_ERROR_NOT_NOW);

  return play (self, seat, request, cell, error);
}

/* As the players count it down, which is from the start of the grace. */
static gint64
get_allowance (const NonetRoomSeat *seat)
{
  return MAX (seat->player.allowance, 0) + (is_awaited (seat) ? seat->grace : 0);
}

void
nonet_room_describe (const NonetRoom *self, int seat, NonetSnapshot *snapshot)
{
  *snapshot = (NonetSnapshot){
    .code = self->code,
    .category = self->category,
    .round = self->round,
    .phase = self->phase,
    .countdown = self->countdown,
    .elapsed = self->elapsed,
    .you = self->seats[seat].player,
    .opponent = self->seats[1 - seat].player,
  };

  snapshot->you.allowance = get_allowance (&self->seats[seat]);
  snapshot->opponent.allowance = get_allowance (&self->seats[1 - seat]);
  memcpy (snapshot->hints, self->seats[seat].hints, sizeof snapshot->hints);

  if (self->phase >= NONET_PHASE_PLAYING)
    snapshot->puzzle = nonet_puzzle_ref (self->puzzle);
  if (self->phase != NONET_PHASE_FINISHED)
    return;

  snapshot->outcome = self->winner == seat || self->tie ? NONET_OUTCOME_WON : NONET_OUTCOME_LOST;
  snapshot->reason = self->reason;
  snapshot->tie = self->tie;
}
