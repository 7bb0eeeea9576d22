#include "config.h"

#include "server/nonet-table.h"

/* Progress and running times are saved this often, and are what a crash can set back. */
#define CHECKPOINT_MS 5000
#define WAITING_CHECKPOINT_MS 60000

typedef struct
{
  NonetTable *table;
  int seat;
  NonetChannel *channel;
  gboolean greeted; /* the channel has had a snapshot */
  gboolean awaits_hint;
  NonetRequest hint;
} Place;

/* What is due when a write is done. */
typedef struct
{
  gboolean wanted;
  gboolean announce;
  GSList *tasks;
} Write;

struct _NonetTable
{
  const NonetTableServices *services;
  NonetRoom *room;
  NonetVisitor *creator;
  Place places[NONET_SEATS];
  gboolean dealing;
  gboolean stopped;
  gint64 saved_at;

  /* One write at a time, so that a slow disk cannot make a queue grow. */
  Write current;
  Write next;
};

static void write_next (NonetTable *self);
static void settle (NonetTable *self, NonetChange change);

static void
dismiss (Place *place, NonetProtocolError code)
{
  if (place->channel != NULL)
    nonet_channel_send_error (place->channel, code);

  g_clear_pointer (&place->channel, nonet_channel_free);
}

static void
announce (Place *place, const NonetRoom *saved)
{
  NonetPresence presence = saved->seats[place->seat].player.presence;
  g_auto (NonetEvent) event = { NONET_EVENT_ROOM };

  if (saved->closed || presence == NONET_PRESENCE_LEFT)
    dismiss (place, NONET_PROTOCOL_ERROR_NO_SEAT);

  if (place->channel == NULL || presence != NONET_PRESENCE_ONLINE)
    return;

  nonet_room_describe (saved, place->seat, &event.room);
  nonet_channel_send (place->channel, &event);
  place->greeted = TRUE;
}

static void
on_written (GObject *source, GAsyncResult *result, gpointer data)
{
  NonetTable *self = data;
  NonetRoom *saved = nonet_archive_write_finish (result);
  g_autoslist (GTask) tasks = self->current.tasks;

  /* Progress that overtook the write must not seem to go back. */
  for (int seat = 0; seat < NONET_SEATS && saved->round == self->room->round; seat++)
    saved->seats[seat].player.filled = self->room->seats[seat].player.filled;

  for (int seat = 0; seat < NONET_SEATS && self->current.announce; seat++)
    announce (&self->places[seat], saved);

  self->current = (Write){ 0 };
  write_next (self);

  for (GSList *link = tasks; link != NULL; link = link->next)
    g_task_return_boolean (link->data, TRUE);
}

static void
write_next (NonetTable *self)
{
  if (self->current.wanted || !self->next.wanted)
    return;

  self->current = self->next;
  self->next = (Write){ 0 };
  self->saved_at = self->room->now;
  nonet_archive_write_async (self->services->archive, self->room, on_written, self);
}

static void
save (NonetTable *self, gboolean with_news)
{
  self->next.wanted = TRUE;
  self->next.announce |= with_news;
  write_next (self);
}

static NonetChange
advance (NonetTable *self)
{
  return nonet_room_advance (self->room, self->services->limits,
                             self->services->get_time (self->services->data));
}

static void
on_dealt (GObject *source, GAsyncResult *result, gpointer data)
{
  NonetTable *self = data;
  guint8 solution[NONET_CELLS];
  g_autoptr (NonetPuzzle) puzzle = nonet_dealer_deal_finish (result, solution);

  self->dealing = FALSE;
  if (puzzle != NULL && nonet_room_needs_puzzle (self->room))
    nonet_room_set_puzzle (self->room, puzzle, solution);

  settle (self, NONET_CHANGE_NONE);
}

/* Brings the room up to the present, and does what follows from that and from @change. */
static void
settle (NonetTable *self, NonetChange change)
{
  if (self->stopped)
    return;

  if (advance (self) == NONET_CHANGE_ROOM || change == NONET_CHANGE_ROOM)
    save (self, TRUE);

  if (nonet_room_needs_puzzle (self->room) && !self->dealing)
    {
      self->dealing = TRUE;
      nonet_dealer_deal_async (self->services->dealer, self->room->kind, on_dealt, self);
    }
}

static void
apply (Place *place, const NonetRequest *request, int cell)
{
  NonetTable *self = place->table;
  const Place *other = &self->places[1 - place->seat];
  g_auto (NonetEvent) refusal = { NONET_EVENT_ERROR };
  NonetChange change = nonet_room_apply (self->room, place->seat, request, cell, &refusal.error);

  if (refusal.error != NULL && place->channel != NULL)
    nonet_channel_send (place->channel, &refusal);

  if (change == NONET_CHANGE_PROGRESS && other->channel != NULL && other->greeted)
    nonet_channel_send (other->channel,
                        &(NonetEvent){ NONET_EVENT_PROGRESS,
                                       .filled = self->room->seats[place->seat].player.filled });

  settle (self, change);
}

static void
on_cell_found (GObject *source, GAsyncResult *result, gpointer data)
{
  Place *place = data;

  place->awaits_hint = FALSE;
  apply (place, &place->hint, nonet_dealer_find_cell_finish (result));
}

static void
set_channel (Place *place, NonetChannel *channel)
{
  g_clear_pointer (&place->channel, nonet_channel_free);
  place->channel = channel;
  place->greeted = FALSE;
  nonet_room_set_online (place->table->room, place->seat, channel != NULL);
  settle (place->table, NONET_CHANGE_ROOM);
}

static void
on_request (const NonetRequest *request, gpointer data)
{
  Place *place = data;
  NonetTable *self = place->table;

  settle (self, NONET_CHANGE_NONE);

  if (request == NULL)
    set_channel (place, NULL);
  else if (!nonet_room_needs_cell (self->room, place->seat, request))
    apply (place, request, NONET_NO_CELL);
  else if (!place->awaits_hint)
    {
      place->awaits_hint = TRUE;
      place->hint = *request;
      nonet_dealer_find_cell_async (self->services->dealer, self->room->puzzle->rules,
                                    request->grid, on_cell_found, place);
    }
}

NonetTable *
nonet_table_new (const NonetTableServices *services, NonetRoom *room, NonetVisitor *creator)
{
  NonetTable *self = g_new (NonetTable, 1);

  *self =
      (NonetTable){ services, room, creator, { { self, 0 }, { self, 1 } }, .saved_at = room->now };
  if (creator != NULL)
    creator->rooms++;

  return self;
}

void
nonet_table_free (NonetTable *self)
{
  for (int seat = 0; seat < NONET_SEATS; seat++)
    dismiss (&self->places[seat], NONET_PROTOCOL_ERROR_NO_SEAT);

  if (self->creator != NULL)
    self->creator->rooms--;

  nonet_room_free (self->room);
  g_free (self);
}

NonetRoom *
nonet_table_get_room (NonetTable *self)
{
  return self->room;
}

gboolean
nonet_table_is_busy (NonetTable *self)
{
  return self->current.wanted || self->dealing || self->places[0].awaits_hint ||
         self->places[1].awaits_hint;
}

void
nonet_table_save (NonetTable *self, GTask *task)
{
  self->next.tasks = g_slist_prepend (self->next.tasks, task);
  save (self, TRUE);
}

void
nonet_table_vacate (NonetTable *self, int seat)
{
  dismiss (&self->places[seat], NONET_PROTOCOL_ERROR_NO_SEAT);
  self->places[seat].awaits_hint = FALSE;
}

void
nonet_table_connect (NonetTable *self, int seat, SoupWebsocketConnection *socket, NonetLine *line)
{
  Place *place = &self->places[seat];

  if (self->stopped)
    return;

  settle (self, NONET_CHANGE_NONE);
  dismiss (place, NONET_PROTOCOL_ERROR_REPLACED);
  set_channel (place, nonet_channel_new (socket, line, self->services->limits, on_request, place));
}

void
nonet_table_tick (NonetTable *self)
{
  settle (self, NONET_CHANGE_NONE);

  if (self->room->now - self->saved_at >=
      (self->room->phase == NONET_PHASE_PLAYING ? CHECKPOINT_MS : WAITING_CHECKPOINT_MS))
    save (self, FALSE);
}

void
nonet_table_stop (NonetTable *self)
{
  advance (self);
  self->stopped = TRUE;
  save (self, FALSE);

  for (int seat = 0; seat < NONET_SEATS; seat++)
    g_clear_pointer (&self->places[seat].channel, nonet_channel_free);
}
