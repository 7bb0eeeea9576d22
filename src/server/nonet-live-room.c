#include "config.h"

#include "server/nonet-live-room.h"

#include "core/nonet-log.h"
#include "server/nonet-interfaces.h"

#undef G_LOG_DOMAIN
#define G_LOG_DOMAIN NONET_LOG_BATTLE

/* Progress and running times are saved this often, and are what a crash can set back. */
#define CHECKPOINT_MS 5000
#define WAITING_CHECKPOINT_MS 60000
/* With both players silent for this long, the network is down, though no socket has closed. */
#define SILENCE_MS (NONET_PING_SECONDS * 1000 + 1000)

typedef struct
{
  NonetLiveRoom *live_room;
  int index;
  NonetPlayerSocket *socket;
  NonetLocalEnd local_end; /* of the latest socket */
  gboolean has_snapshot;   /* the socket has been sent one */
  gboolean awaits_hint;
  NonetRequest hint;
} LiveSeat;

/* What is due when a write is done. */
typedef struct
{
  gboolean wanted;
  gboolean announce;
  GSList *tasks;
} Write;

struct _NonetLiveRoom
{
  const NonetLiveRoomServices *services;
  NonetRoom *room;
  NonetClient *creator;
  LiveSeat seats[NONET_SEATS];
  gboolean dealing;
  gboolean stopped;
  gint64 saved_at;
  gint64 heard_at; /* from either player */

  /* One write at a time, so that a slow disk cannot make a queue grow. */
  Write current;
  Write next;
};

static void write_next (NonetLiveRoom *self);
static void update (NonetLiveRoom *self, NonetChange change);

static void
disconnect (LiveSeat *seat, NonetProtocolError code)
{
  if (seat->socket != NULL)
    nonet_player_socket_send_error (seat->socket, code);

  g_clear_pointer (&seat->socket, nonet_player_socket_free);
}

static void
announce (LiveSeat *seat, const NonetRoom *saved)
{
  NonetPresence presence = saved->seats[seat->index].player.presence;
  g_auto (NonetEvent) event = { NONET_EVENT_ROOM };

  if (saved->closed || presence == NONET_PRESENCE_LEFT)
    disconnect (seat, NONET_PROTOCOL_ERROR_NO_SEAT);

  if (seat->socket == NULL || presence != NONET_PRESENCE_ONLINE)
    return;

  nonet_room_describe (saved, seat->index, &event.room);
  nonet_player_socket_send (seat->socket, &event);
  seat->has_snapshot = TRUE;
}

static void
on_written (GObject *source, GAsyncResult *result, gpointer data)
{
  NonetLiveRoom *self = data;
  NonetRoom *saved = nonet_room_store_write_finish (result);
  g_autoslist (GTask) tasks = self->current.tasks;

  /* Progress that overtook the write must not seem to go back. */
  for (int index = 0; index < NONET_SEATS && saved->round == self->room->round; index++)
    saved->seats[index].player.filled = self->room->seats[index].player.filled;

  if (self->current.announce)
    g_debug ("Room %p: round %d, phase %u, presences %u and %u", (gpointer)self, saved->round,
             saved->phase, saved->seats[0].player.presence, saved->seats[1].player.presence);

  for (int index = 0; index < NONET_SEATS && self->current.announce; index++)
    announce (&self->seats[index], saved);

  self->current = (Write){ 0 };
  write_next (self);

  for (GSList *link = tasks; link != NULL; link = link->next)
    g_task_return_boolean (link->data, TRUE);
}

static void
write_next (NonetLiveRoom *self)
{
  if (self->current.wanted || !self->next.wanted)
    return;

  self->current = self->next;
  self->next = (Write){ 0 };
  self->saved_at = self->room->now;
  nonet_room_store_write_async (self->services->store, self->room, on_written, self);
}

static void
save (NonetLiveRoom *self, gboolean with_news)
{
  self->next.wanted = TRUE;
  self->next.announce |= with_news;
  write_next (self);
}

/* A host who plays on this computer stays connected while it is off the network. */
static gboolean
is_host_off_network (NonetLiveRoom *self)
{
  const NonetLocalEnd *first = &self->seats[0].local_end;
  const NonetLocalEnd *second = &self->seats[1].local_end;
  in_addr_t outside = first->local ? second->address : first->address;

  return self->room->phase == NONET_PHASE_PLAYING && first->local != second->local &&
         outside != 0 && nonet_interfaces_is_down (outside);
}

static NonetChange
advance (NonetLiveRoom *self)
{
  gint64 now = self->services->get_time (self->services->data);

  if (now - self->heard_at > SILENCE_MS || is_host_off_network (self))
    nonet_room_grant_grace (self->room, self->services->limits);

  return nonet_room_advance (self->room, self->services->limits, now);
}

static void
hear (LiveSeat *seat)
{
  NonetLiveRoom *self = seat->live_room;

  self->heard_at = self->room->now;
  nonet_room_shorten_grace (self->room, self->services->limits, seat->index);
}

static void
on_dealt (GObject *source, GAsyncResult *result, gpointer data)
{
  NonetLiveRoom *self = data;
  guint8 solution[NONET_CELLS];
  g_autoptr (NonetPuzzle) puzzle = nonet_dealer_deal_finish (result, solution);

  self->dealing = FALSE;
  if (puzzle != NULL && nonet_room_needs_puzzle (self->room))
    nonet_room_set_puzzle (self->room, puzzle, solution);

  update (self, NONET_CHANGE_NONE);
}

/* Brings the room up to the present, and does what follows from that and from @change. */
static void
update (NonetLiveRoom *self, NonetChange change)
{
  if (self->stopped)
    return;

  if (advance (self) == NONET_CHANGE_ROOM || change == NONET_CHANGE_ROOM)
    save (self, TRUE);

  if (nonet_room_needs_puzzle (self->room) && !self->dealing)
    {
      self->dealing = TRUE;
      nonet_dealer_deal_async (self->services->dealer, self->room->category, on_dealt, self);
    }
}

static void
apply (LiveSeat *seat, const NonetRequest *request, int cell)
{
  NonetLiveRoom *self = seat->live_room;
  const LiveSeat *other = &self->seats[1 - seat->index];
  g_auto (NonetEvent) refusal = { NONET_EVENT_ERROR };
  NonetChange change = nonet_room_apply (self->room, seat->index, request, cell, &refusal.error);

  if (refusal.error != NULL && seat->socket != NULL)
    nonet_player_socket_send (seat->socket, &refusal);

  if (change == NONET_CHANGE_PROGRESS && other->socket != NULL && other->has_snapshot)
    nonet_player_socket_send (
        other->socket, &(NonetEvent){ NONET_EVENT_PROGRESS,
                                      .filled = self->room->seats[seat->index].player.filled });

  update (self, change);
}

static void
on_cell_found (GObject *source, GAsyncResult *result, gpointer data)
{
  LiveSeat *seat = data;

  seat->awaits_hint = FALSE;
  apply (seat, &seat->hint, nonet_dealer_find_cell_finish (result));
}

static void
set_socket (LiveSeat *seat, NonetPlayerSocket *socket)
{
  g_clear_pointer (&seat->socket, nonet_player_socket_free);
  seat->socket = socket;
  seat->has_snapshot = FALSE;
  nonet_room_set_online (seat->live_room->room, seat->index, socket != NULL);
  update (seat->live_room, NONET_CHANGE_ROOM);
}

static void
on_request (const NonetRequest *request, gpointer data)
{
  LiveSeat *seat = data;
  NonetLiveRoom *self = seat->live_room;

  update (self, NONET_CHANGE_NONE);

  if (request == NULL)
    {
      set_socket (seat, NULL);
      return;
    }

  hear (seat);
  if (!nonet_room_needs_cell (self->room, seat->index, request))
    apply (seat, request, NONET_NO_CELL);
  else if (!seat->awaits_hint)
    {
      seat->awaits_hint = TRUE;
      seat->hint = *request;
      nonet_dealer_find_cell_async (self->services->dealer, self->room->puzzle->rules,
                                    request->grid, on_cell_found, seat);
    }
}

NonetLiveRoom *
nonet_live_room_new (const NonetLiveRoomServices *services, NonetRoom *room, NonetClient *creator)
{
  NonetLiveRoom *self = g_new (NonetLiveRoom, 1);

  *self = (NonetLiveRoom){
    services, room, creator, { { self, 0 }, { self, 1 } }, .saved_at = room->now
  };
  if (creator != NULL)
    creator->rooms++;

  return self;
}

void
nonet_live_room_free (NonetLiveRoom *self)
{
  for (int index = 0; index < NONET_SEATS; index++)
    disconnect (&self->seats[index], NONET_PROTOCOL_ERROR_NO_SEAT);

  if (self->creator != NULL)
    self->creator->rooms--;

  nonet_room_free (self->room);
  g_free (self);
}

NonetRoom *
nonet_live_room_get_room (NonetLiveRoom *self)
{
  return self->room;
}

gboolean
nonet_live_room_is_busy (NonetLiveRoom *self)
{
  return self->current.wanted || self->dealing || self->seats[0].awaits_hint ||
         self->seats[1].awaits_hint;
}

void
nonet_live_room_save (NonetLiveRoom *self, GTask *task)
{
  self->next.tasks = g_slist_prepend (self->next.tasks, task);
  save (self, TRUE);
}

void
nonet_live_room_vacate (NonetLiveRoom *self, int index)
{
  disconnect (&self->seats[index], NONET_PROTOCOL_ERROR_NO_SEAT);
}

void
nonet_live_room_connect (NonetLiveRoom *self,
                         int index,
                         SoupWebsocketConnection *websocket,
                         NonetConnection *connection)
{
  LiveSeat *seat = &self->seats[index];

  if (self->stopped)
    return;

  update (self, NONET_CHANGE_NONE);
  disconnect (seat, NONET_PROTOCOL_ERROR_REPLACED);
  hear (seat);
  seat->local_end = nonet_interfaces_get_local_end (nonet_connection_get_fd (connection));
  set_socket (seat, nonet_player_socket_new (websocket, connection, self->services->limits,
                                             on_request, seat));
}

void
nonet_live_room_tick (NonetLiveRoom *self)
{
  update (self, NONET_CHANGE_NONE);

  if (self->room->now - self->saved_at >=
      (self->room->phase == NONET_PHASE_PLAYING ? CHECKPOINT_MS : WAITING_CHECKPOINT_MS))
    save (self, FALSE);
}

void
nonet_live_room_stop (NonetLiveRoom *self)
{
  advance (self);
  self->stopped = TRUE;
  save (self, FALSE);

  for (int index = 0; index < NONET_SEATS; index++)
    g_clear_pointer (&self->seats[index].socket, nonet_player_socket_free);
}
