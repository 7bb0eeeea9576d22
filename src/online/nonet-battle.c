#include "config.h"

#include "online/nonet-battle.h"

#include "core/nonet-log.h"
#include "engine/nonet-clock.h"
#include "engine/nonet-embargo.h"
#include "engine/nonet-job.h"
#include "online/nonet-battle-socket.h"
#include "online/nonet-online-error.h"
#include "online/nonet-seat-request.h"
#include "online/nonet-seat.h"
#include "protocol/nonet-nickname.h"
#include "store/nonet-past-games.h"

#undef G_LOG_DOMAIN
#define G_LOG_DOMAIN NONET_LOG_BATTLE

#define DEFAULT_TIMEOUT 10000
/* Milliseconds. A held Undo key would otherwise go over the server's rate. */
#define REPORT_DELAY 150

/* The last request for a seat, which is made again if the player accepts a certificate. */
typedef struct
{
  const char *route;
  JsonObject *body; /* NULL if there is no request */
  char *refused_by; /* the server, if it failed for that one's certificate */
} LastRequest;

struct _NonetBattle
{
  GObject parent_instance;

  NonetDataFolder *folder;
  NonetKnownPuzzles *known;
  NonetHost *host;
  NonetTrust *trust;
  guint timeout;

  NonetBattlePhase phase;
  NonetBattlePhase notified_phase;
  NonetGame *notified_game; /* lives until everyone has heard of its successor */

  NonetSeat *seat;
  GCancellable *cancellable; /* a step towards a seat that finds it cancelled must not touch this */
  LastRequest request;
  NonetBattleSocket *socket;
  gboolean connected;
  const char *error_message; /* interned */

  NonetSnapshot room;
  NonetClock room_age;
  NonetPuzzle *embargoed; /* until the round is decided; the embargo holds the reference */
  NonetGame *game;
  NonetAutosave *autosave;
  NonetRequestType decision; /* the player's last in this round, or a ping for none */
  guint report_id;
  int reported;
};

G_DEFINE_ENUM_TYPE (NonetBattlePhase,
                    nonet_battle_phase,
                    G_DEFINE_ENUM_VALUE (NONET_BATTLE_NONE, "none"),
                    G_DEFINE_ENUM_VALUE (NONET_BATTLE_SUSPENDED, "suspended"),
                    G_DEFINE_ENUM_VALUE (NONET_BATTLE_CONNECTING, "connecting"),
                    G_DEFINE_ENUM_VALUE (NONET_BATTLE_LOBBY, "lobby"),
                    G_DEFINE_ENUM_VALUE (NONET_BATTLE_COUNTDOWN, "countdown"),
                    G_DEFINE_ENUM_VALUE (NONET_BATTLE_PLAYING, "playing"),
                    G_DEFINE_ENUM_VALUE (NONET_BATTLE_FINISHED, "finished"))

G_DEFINE_FINAL_TYPE (NonetBattle, nonet_battle, G_TYPE_OBJECT)

static GParamSpec *phase_property;
static guint changed_signal;
static guint failed_signal;

static const NonetBattlePhase battle_phase_of_room[] = {
  [NONET_PHASE_WAITING] = NONET_BATTLE_LOBBY,
  [NONET_PHASE_COUNTDOWN] = NONET_BATTLE_COUNTDOWN,
  [NONET_PHASE_PLAYING] = NONET_BATTLE_PLAYING,
  [NONET_PHASE_FINISHED] = NONET_BATTLE_FINISHED,
};

/* What the player can decide in each phase. A ping stands for nothing. */
static const NonetRequestType decision_of_phase[] = {
  [NONET_BATTLE_LOBBY] = NONET_REQUEST_READY,
  [NONET_BATTLE_PLAYING] = NONET_REQUEST_RESIGN,
  [NONET_BATTLE_FINISHED] = NONET_REQUEST_REMATCH,
};

static void
emit_changed (NonetBattle *self)
{
  g_autoptr (NonetGame) old_game = g_steal_pointer (&self->notified_game);

  g_set_object (&self->notified_game, self->game);

  if (self->notified_phase != self->phase)
    {
      self->notified_phase = self->phase;
      g_object_notify_by_pspec (G_OBJECT (self), phase_property);
    }

  g_signal_emit (self, changed_signal, 0);
}

static void
emit_failed (NonetBattle *self, const GError *error)
{
  g_debug ("Failed: %s", error->message);
  g_signal_emit (self, failed_signal, 0, error);
}

/* Between the server and the game */

static void
send_request (NonetBattle *self, NonetRequest request)
{
  request.round = self->room.round;
  if (self->game != NULL)
    memcpy (request.grid, nonet_game_get_board (self->game)->digits, NONET_CELLS);

  if (self->connected)
    nonet_battle_socket_send (self->socket, &request);
}

static void
decide (NonetBattle *self, NonetRequestType type)
{
  if (decision_of_phase[nonet_battle_get_phase (self)] != type)
    return;

  g_debug ("The player decides on request %u", type);
  self->decision = type;
  send_request (self, (NonetRequest){ type });
}

static void
on_report_due (gpointer data)
{
  NonetBattle *self = data;
  NonetCells empty = nonet_grid_find (nonet_game_get_board (self->game)->digits, 0);
  int filled =
      NONET_CELLS - nonet_cells_count (empty | nonet_game_get_puzzle (self->game)->given_cells);

  self->report_id = 0;

  if (self->phase == NONET_BATTLE_PLAYING && filled != self->reported)
    send_request (self, (NonetRequest){ NONET_REQUEST_PROGRESS, .filled = filled });

  self->reported = filled;
}

static void
report (NonetBattle *self)
{
  const guint8 *digits = nonet_game_get_board (self->game)->digits;

  if (self->phase != NONET_BATTLE_PLAYING)
    return;

  if (self->report_id == 0)
    self->report_id = g_timeout_add_once (REPORT_DELAY, on_report_due, self);

  if (nonet_puzzle_is_solution (self->room.puzzle, digits))
    send_request (self, (NonetRequest){ NONET_REQUEST_SUBMIT });
}

static void
on_hint_wanted (NonetBattle *self)
{
  g_autoptr (GError) error = nonet_online_error_new (NONET_ONLINE_ERROR_DROPPED);

  if (self->connected)
    {
      send_request (self,
                    (NonetRequest){ NONET_REQUEST_HINT, .number = self->room.you.n_hints + 1 });
      return;
    }

  nonet_game_refuse_hint (self->game);
  emit_failed (self, error);
}

static void
refuse_hint (NonetBattle *self)
{
  if (self->game != NULL)
    nonet_game_refuse_hint (self->game);
}

static void
close_round (NonetBattle *self)
{
  if (self->game != NULL)
    g_signal_handlers_disconnect_by_data (self->game, self);

  refuse_hint (self);
  g_clear_pointer (&self->embargoed, nonet_embargo_lift);
  g_clear_object (&self->autosave);
  g_clear_object (&self->game);
  g_clear_handle_id (&self->report_id, g_source_remove);
  self->decision = NONET_REQUEST_PING;
}

static void
open_game (NonetBattle *self)
{
  g_autoptr (NonetGameState) saved = g_steal_pointer (&self->seat->state);
  NonetPuzzle *puzzle = self->room.puzzle;

  if (saved != NULL && self->seat->round == self->room.round &&
      nonet_puzzle_equal (saved->puzzle, puzzle))
    self->game = nonet_game_new (g_steal_pointer (&saved));
  else
    self->game = nonet_game_new (nonet_game_state_new_refereed (puzzle));

  self->embargoed = puzzle;
  nonet_embargo_impose (puzzle);
  self->seat->round = self->room.round;
  self->autosave = nonet_seat_save_game (self->seat, self->folder, self->game);
  nonet_known_puzzles_watch (self->known, self->game);
  self->reported = self->room.you.filled;
  g_signal_connect_swapped (self->game, "changed", G_CALLBACK (report), self);
  g_signal_connect_swapped (self->game, "hint-wanted", G_CALLBACK (on_hint_wanted), self);
}

/* The game's handlers may leave the battle, which empties the room. */
static void
referee (NonetBattle *self)
{
  g_autoptr (NonetGame) game = g_object_ref (self->game);
  const NonetSnapshot *room = &self->room;

  nonet_game_set_time (game, room->elapsed);

  for (int i = nonet_game_get_state (game)->hints; i < room->you.n_hints; i++)
    nonet_game_give_hint (game, room->hints[i].cell, room->hints[i].digit, room->hints[i].wrong);

  if (room->phase != NONET_PHASE_FINISHED)
    return;

  g_clear_pointer (&self->embargoed, nonet_embargo_lift);
  if (nonet_game_state_is_over (nonet_game_get_state (game)))
    return;

  nonet_game_end (game, room->outcome == NONET_OUTCOME_WON && room->reason == NONET_REASON_SOLVED);
  nonet_past_games_add (self->folder, nonet_game_get_state (game));
}

/* Sends again whatever a broken connection may have lost. */
static void
resend (NonetBattle *self)
{
  if (self->decision != NONET_REQUEST_PING)
    decide (self, self->decision);

  self->reported = self->room.you.filled;
  if (self->game != NULL)
    report (self);
}

static gboolean
is_same_round (NonetBattle *self, const NonetSnapshot *room)
{
  const NonetSnapshot *old = &self->room;

  return room->round == old->round &&
         (old->puzzle == NULL ||
          (room->puzzle != NULL && nonet_puzzle_equal (room->puzzle, old->puzzle)));
}

/* Nobody would start hosting again just to see a result, so such a seat is kept only between
 * results. */
static void
update_hosted_seat_file (NonetBattle *self, NonetBattlePhase before)
{
  if (self->phase == NONET_BATTLE_FINISHED && before != NONET_BATTLE_FINISHED)
    {
      g_clear_object (&self->autosave);
      nonet_seat_delete (self->folder);
    }
  else if (self->phase != NONET_BATTLE_FINISHED && before == NONET_BATTLE_FINISHED)
    nonet_seat_save (self->seat, self->folder);
}

static void
take_room (NonetBattle *self, NonetSnapshot *room)
{
  gboolean returning = !self->connected;
  NonetBattlePhase before = self->phase;

  if (!is_same_round (self, room))
    close_round (self);

  nonet_snapshot_clear (&self->room);
  self->room = *room;
  room->puzzle = NULL;
  self->room_age = (NonetClock){ 0 };
  nonet_clock_set_running (&self->room_age, TRUE);

  self->phase = battle_phase_of_room[room->phase];
  self->connected = TRUE;
  self->error_message = NULL;
  g_debug ("Round %d, phase %u, presence of the opponent %u, outcome %u", room->round, room->phase,
           room->opponent.presence, room->outcome);

  if (self->room.puzzle != NULL && self->game == NULL)
    open_game (self);
  if (self->seat->hosted)
    update_hosted_seat_file (self, before);
  if (self->game != NULL)
    referee (self);
  if (returning)
    resend (self);

  emit_changed (self);
}

static void
last_request_clear (LastRequest *request)
{
  g_clear_pointer (&request->body, json_object_unref);
  g_clear_pointer (&request->refused_by, g_free);
}

static void
disconnect (NonetBattle *self)
{
  nonet_job_cancel (&self->cancellable);
  g_clear_pointer (&self->socket, nonet_battle_socket_free);
  self->connected = FALSE;
  self->error_message = NULL;
}

/* Leaves the seat's file alone, and emits nothing. */
static void
clear_seat (NonetBattle *self)
{
  disconnect (self);
  close_round (self);
  nonet_snapshot_clear (&self->room);
  g_clear_pointer (&self->seat, nonet_seat_free);

  self->room = (NonetSnapshot){ 0 };
  self->phase = NONET_BATTLE_NONE;
}

static void
lose_seat (NonetBattle *self, const GError *error)
{
  clear_seat (self);
  emit_changed (self);
  emit_failed (self, error);
}

/* A seat that is open somewhere else keeps its file, which that other place may share. */
static gboolean
end_if_final (NonetBattle *self, const GError *error)
{
  if (g_error_matches (error, NONET_PROTOCOL_ERROR, NONET_PROTOCOL_ERROR_NO_SEAT))
    nonet_seat_delete (self->folder);
  else if (!g_error_matches (error, NONET_PROTOCOL_ERROR, NONET_PROTOCOL_ERROR_REPLACED))
    return FALSE;

  lose_seat (self, error);

  return TRUE;
}

static void
take_error (NonetBattle *self, const GError *error)
{
  if (end_if_final (self, error))
    return;

  refuse_hint (self);

  /* That one only means that a request came after the room had changed, as by the opponent's win.
   */
  if (error->code != NONET_PROTOCOL_ERROR_NOT_NOW)
    emit_failed (self, error);
}

static void
take_disconnection (NonetBattle *self, const GError *error)
{
  if (end_if_final (self, error))
    return;

  if (self->seat->hosted)
    nonet_host_revive (self->host, self->cancellable);

  self->connected = FALSE;
  self->error_message = g_intern_string (error->message);
  nonet_clock_set_running (&self->room_age, FALSE);
  refuse_hint (self);
  emit_changed (self);
}

static void
on_event (gpointer data, NonetEvent *event, const GError *error)
{
  NonetBattle *self = data;

  if (event == NULL)
    take_disconnection (self, error);
  else if (event->type == NONET_EVENT_ROOM)
    take_room (self, &event->room);
  else if (event->type == NONET_EVENT_ERROR)
    take_error (self, event->error);
  else if (self->phase == NONET_BATTLE_PLAYING)
    {
      self->room.opponent.filled = event->filled;
      emit_changed (self);
    }
}

/* Getting a seat */

static void
enter_room (NonetBattle *self)
{
  self->socket = nonet_battle_socket_new (self->seat->server, self->seat->ticket.token,
                                          self->timeout, self->trust, on_event, self);
}

/* Whether a step ended without @error. */
static gboolean
may_go_on (NonetBattle *self, const GError *error)
{
  if (error != NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    lose_seat (self, error);

  return error == NULL;
}

static void
on_answered (gpointer data, const NonetTicket *ticket, const GError *error)
{
  NonetBattle *self = data;

  if (g_error_matches (error, NONET_ONLINE_ERROR, NONET_ONLINE_ERROR_UNTRUSTED))
    self->request.refused_by = g_strdup (self->seat->server);

  if (!may_go_on (self, error))
    return;

  self->seat->ticket = *ticket;
  nonet_seat_save (self->seat, self->folder);
  enter_room (self);
}

static void
post (NonetBattle *self)
{
  NonetHttpRequest request = {
    self->seat->server,   "POST",        self->request.route, NULL, self->request.body,
    NONET_EVENT_MAX_SIZE, self->timeout, self->trust,
  };

  nonet_seat_request_send (&request, self->cancellable, on_answered, self);
}

static gboolean
has_ticket (NonetBattle *self)
{
  return nonet_token_is_valid (self->seat->ticket.token);
}

static void
reach_server (NonetBattle *self)
{
  if (has_ticket (self))
    enter_room (self);
  else
    post (self);
}

static void
on_host_started (GObject *host, GAsyncResult *result, gpointer user_data)
{
  NonetBattle *self = user_data;
  g_autoptr (GError) error = NULL;

  if (!nonet_host_start_finish (NONET_HOST (host), result, &error))
    {
      if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        {
          nonet_battle_cancel (self);
          emit_failed (self, error);
        }
      return;
    }

  g_free (self->seat->server);
  self->seat->server = nonet_host_dup_own_url (self->host);
  reach_server (self);
}

static void
start_connecting (NonetBattle *self)
{
  nonet_job_supersede (&self->cancellable);
  self->phase = NONET_BATTLE_CONNECTING;

  if (self->seat->hosted)
    nonet_host_start_async (self->host, self->cancellable, on_host_started, self);
  else
    reach_server (self);

  emit_changed (self);
}

static void
on_seat_loaded (GObject *source, GAsyncResult *result, gpointer user_data)
{
  NonetBattle *self = user_data;
  g_autoptr (GError) error = NULL;
  NonetSeat *seat = nonet_data_folder_load_finish (result, &error);

  if (!may_go_on (self, error) || seat == NULL)
    return;

  self->seat = seat;
  self->phase = NONET_BATTLE_SUSPENDED;

  if (seat->hosted)
    emit_changed (self);
  else
    start_connecting (self);
}

/* Without a @server, the seat is on this computer's own. */
static void
ask_for_seat (NonetBattle *self,
              const char *server,
              const char *route,
              JsonObject *body,
              const char *nickname)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *url = NULL;

  if (nonet_nickname_check (nickname, &error) && server != NULL)
    url = nonet_server_url_parse (server, &error);

  if (!may_go_on (self, error))
    return;

  json_object_set_string_member (body, "nickname", nickname);
  last_request_clear (&self->request);
  self->request = (LastRequest){ route, json_object_ref (body) };
  self->seat = nonet_seat_new (url, server == NULL);
  start_connecting (self);
}

/* The player's next answer is about the latest refusal, and on_answered() says if that is ours. */
static void
on_refused (NonetBattle *self, const char *server, const char *fingerprint, gboolean had_token)
{
  if (!had_token)
    g_clear_pointer (&self->request.refused_by, g_free);
}

static void
on_accepted (NonetBattle *self, const char *server)
{
  g_autofree char *refused_by = g_steal_pointer (&self->request.refused_by);

  if (self->phase != NONET_BATTLE_NONE || g_strcmp0 (server, refused_by) != 0)
    return;

  self->seat = nonet_seat_new (server, FALSE);
  start_connecting (self);
}

static void
nonet_battle_finalize (GObject *object)
{
  NonetBattle *self = NONET_BATTLE (object);

  clear_seat (self);
  last_request_clear (&self->request);
  g_clear_object (&self->notified_game);
  g_clear_object (&self->trust);
  g_clear_object (&self->host);
  g_clear_object (&self->known);
  g_clear_object (&self->folder);

  G_OBJECT_CLASS (nonet_battle_parent_class)->finalize (object);
}

static void
nonet_battle_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  g_value_set_enum (value, NONET_BATTLE (object)->phase);
}

static void
nonet_battle_class_init (NonetBattleClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = nonet_battle_finalize;
  object_class->get_property = nonet_battle_get_property;

  phase_property = g_param_spec_enum ("phase", NULL, NULL, NONET_TYPE_BATTLE_PHASE,
                                      NONET_BATTLE_NONE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, phase_property);

  changed_signal = g_signal_new ("changed", NONET_TYPE_BATTLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  failed_signal = g_signal_new ("failed", NONET_TYPE_BATTLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
nonet_battle_init (NonetBattle *self)
{
  self->timeout = DEFAULT_TIMEOUT;
}

NonetBattle *
nonet_battle_new (NonetDataFolder *folder, NonetKnownPuzzles *known)
{
  NonetBattle *self = g_object_new (NONET_TYPE_BATTLE, NULL);

  self->folder = g_object_ref (folder);
  self->known = g_object_ref (known);
  self->host = nonet_host_new (folder);

  return self;
}

void
nonet_battle_set_trust (NonetBattle *self, NonetTrust *trust)
{
  g_return_if_fail (NONET_IS_BATTLE (self) && self->trust == NULL);

  self->trust = g_object_ref (trust);
  g_signal_connect_object (trust, "refused", G_CALLBACK (on_refused), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (trust, "accepted", G_CALLBACK (on_accepted), self, G_CONNECT_SWAPPED);
}

void
nonet_battle_set_timeout (NonetBattle *self, guint timeout)
{
  g_return_if_fail (NONET_IS_BATTLE (self));

  self->timeout = timeout;
}

void
nonet_battle_create (NonetBattle *self,
                     const char *server,
                     NonetCategory category,
                     const char *nickname)
{
  g_autoptr (JsonObject) creation = nonet_wire_new ();

  g_return_if_fail (nonet_battle_get_phase (self) == NONET_BATTLE_NONE);

  nonet_wire_set_category (creation, category);
  ask_for_seat (self, server, NONET_ROUTE_CREATE, creation, nickname);
}

void
nonet_battle_host (NonetBattle *self, NonetCategory category, const char *nickname)
{
  nonet_battle_create (self, NULL, category, nickname);
}

void
nonet_battle_join (NonetBattle *self, const char *server, const char *code, const char *nickname)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonObject) joining = nonet_wire_new ();
  NonetRoomCode parsed;

  g_return_if_fail (nonet_battle_get_phase (self) == NONET_BATTLE_NONE);
  g_return_if_fail (server != NULL);

  nonet_room_code_parse (code, &parsed, &error);
  if (!may_go_on (self, error))
    return;

  json_object_set_string_member (joining, "code", parsed.text);
  ask_for_seat (self, server, NONET_ROUTE_JOIN, joining, nickname);
}

void
nonet_battle_resume (NonetBattle *self)
{
  g_return_if_fail (nonet_battle_get_phase (self) == NONET_BATTLE_NONE);

  nonet_job_supersede (&self->cancellable);
  nonet_seat_load_async (self->folder, self->cancellable, on_seat_loaded, self);
}

void
nonet_battle_cancel (NonetBattle *self)
{
  g_return_if_fail (nonet_battle_get_phase (self) == NONET_BATTLE_CONNECTING);

  disconnect (self);
  if (has_ticket (self))
    self->phase = NONET_BATTLE_SUSPENDED;
  else
    clear_seat (self);

  emit_changed (self);
}

void
nonet_battle_reconnect (NonetBattle *self)
{
  g_return_if_fail (nonet_battle_get_phase (self) == NONET_BATTLE_SUSPENDED);

  start_connecting (self);
}

void
nonet_battle_leave (NonetBattle *self)
{
  g_return_if_fail (NONET_IS_BATTLE (self));

  if (self->phase == NONET_BATTLE_SUSPENDED &&
      (!self->seat->hosted || nonet_host_serves (self->host, self->seat->server)))
    enter_room (self);

  g_clear_pointer (&self->socket, nonet_battle_socket_leave);

  clear_seat (self);
  nonet_seat_delete (self->folder);
  emit_changed (self);
}

void
nonet_battle_ready (NonetBattle *self)
{
  decide (self, NONET_REQUEST_READY);
}

void
nonet_battle_resign (NonetBattle *self)
{
  decide (self, NONET_REQUEST_RESIGN);
}

void
nonet_battle_rematch (NonetBattle *self)
{
  decide (self, NONET_REQUEST_REMATCH);
}

NonetBattlePhase
nonet_battle_get_phase (NonetBattle *self)
{
  g_return_val_if_fail (NONET_IS_BATTLE (self), NONET_BATTLE_NONE);

  return self->phase;
}

NonetGame *
nonet_battle_get_game (NonetBattle *self)
{
  g_return_val_if_fail (NONET_IS_BATTLE (self), NULL);

  return self->game;
}

gboolean
nonet_battle_is_connected (NonetBattle *self)
{
  g_return_val_if_fail (NONET_IS_BATTLE (self), FALSE);

  return self->connected;
}

const char *
nonet_battle_get_error_message (NonetBattle *self)
{
  g_return_val_if_fail (NONET_IS_BATTLE (self), NULL);

  return self->error_message;
}

const NonetSnapshot *
nonet_battle_get_room (NonetBattle *self)
{
  return nonet_battle_get_phase (self) >= NONET_BATTLE_LOBBY ? &self->room : NULL;
}

gint64
nonet_battle_get_countdown (NonetBattle *self)
{
  g_return_val_if_fail (NONET_IS_BATTLE (self), 0);

  return MAX (self->room.countdown - nonet_clock_read (&self->room_age), 0);
}

gint64
nonet_battle_get_opponent_allowance (NonetBattle *self)
{
  g_return_val_if_fail (NONET_IS_BATTLE (self), 0);

  if (self->room.opponent.presence != NONET_PRESENCE_OFFLINE || self->phase != NONET_BATTLE_PLAYING)
    return self->room.opponent.allowance;

  return MAX (self->room.opponent.allowance - nonet_clock_read (&self->room_age), 0);
}

NonetHost *
nonet_battle_get_host (NonetBattle *self)
{
  g_return_val_if_fail (NONET_IS_BATTLE (self), NULL);

  return self->host;
}

gboolean
nonet_battle_is_hosted (NonetBattle *self)
{
  g_return_val_if_fail (NONET_IS_BATTLE (self), FALSE);

  return self->seat != NULL && self->seat->hosted;
}

char *
nonet_battle_dup_server (NonetBattle *self)
{
  g_auto (GStrv) shared = NULL;

  g_return_val_if_fail (NONET_IS_BATTLE (self) && self->seat != NULL, NULL);

  if (self->seat->hosted)
    shared = nonet_host_list_urls (self->host);

  return g_strdup (shared != NULL && shared[0] != NULL ? shared[0] : self->seat->server);
}

char *
nonet_battle_dup_invite (NonetBattle *self)
{
  g_autofree char *server = nonet_battle_dup_server (self);

  return server != NULL ? nonet_invite_write (server, &self->seat->ticket.code) : NULL;
}
