#include "config.h"

#include "protocol/nonet-snapshot.h"

#include "formats/nonet-json.h"

static const char *const phases[] = { "waiting", "countdown", "playing", "finished", NULL };
static const char *const presences[] = { "empty", "online", "offline", "left", NULL };
static const char *const outcomes[] = { "none", "won", "lost", NULL };
static const char *const reasons[] = { "none", "solved", "resigned", "offline", NULL };

void
nonet_snapshot_clear (NonetSnapshot *self)
{
  g_clear_pointer (&self->puzzle, nonet_puzzle_unref);
}

static JsonObject *
write_player (const NonetPlayer *player)
{
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "presence", presences[player->presence]);
  if (player->presence == NONET_PRESENCE_EMPTY)
    return object;

  json_object_set_string_member (object, "nickname", player->nickname);
  json_object_set_boolean_member (object, "ready", player->ready);
  json_object_set_boolean_member (object, "rematch", player->rematch);
  json_object_set_int_member (object, "filled", player->filled);
  json_object_set_int_member (object, "hints", player->n_hints);
  json_object_set_int_member (object, "wins", player->wins);
  json_object_set_int_member (object, "allowance", player->allowance);
  return object;
}

void
nonet_battle_hint_write (const NonetBattleHint *hint, JsonObject *object)
{
  json_object_set_int_member (object, "cell", hint->cell);
  json_object_set_int_member (object, "digit", hint->digit);
  json_object_set_boolean_member (object, "wrong", hint->wrong);
}

static JsonArray *
write_hints (const NonetSnapshot *self)
{
  JsonArray *array = json_array_new ();

  for (int i = 0; i < self->you.n_hints; i++)
    {
      JsonObject *object = json_object_new ();

      nonet_battle_hint_write (&self->hints[i], object);
      json_array_add_object_element (array, object);
    }

  return array;
}

void
nonet_snapshot_write (const NonetSnapshot *self, JsonObject *object)
{
  json_object_set_string_member (object, "code", self->code.text);
  nonet_wire_set_category (object, self->category);
  json_object_set_int_member (object, "round", self->round);
  json_object_set_string_member (object, "phase", phases[self->phase]);
  json_object_set_int_member (object, "countdown", self->countdown);
  json_object_set_int_member (object, "elapsed", self->elapsed);
  json_object_set_object_member (object, "you", write_player (&self->you));
  json_object_set_object_member (object, "opponent", write_player (&self->opponent));
  json_object_set_array_member (object, "hints", write_hints (self));
  json_object_set_string_member (object, "verdict", outcomes[self->outcome]);
  json_object_set_string_member (object, "reason", reasons[self->reason]);
  json_object_set_boolean_member (object, "tie", self->tie);

  if (self->puzzle != NULL)
    json_object_set_member (object, "puzzle", nonet_json_from_puzzle (self->puzzle, NULL));
}

static gboolean
read_player (JsonObject *room, const char *name, NonetPlayer *player, GError **error)
{
  JsonObject *object = NULL;

  if (!nonet_json_member_object (room, name, NONET_JSON_REQUIRED, &object, error) ||
      !nonet_json_member_choice (object, "presence", NONET_JSON_REQUIRED, presences,
                                 &player->presence, error))
    return FALSE;

  return player->presence == NONET_PRESENCE_EMPTY ||
         (nonet_wire_get_nickname (object, player->nickname, error) &&
          nonet_json_member_boolean (object, "ready", NONET_JSON_REQUIRED, &player->ready, error) &&
          nonet_json_member_boolean (object, "rematch", NONET_JSON_REQUIRED, &player->rematch,
                                     error) &&
          nonet_json_member_count (object, "filled", NONET_JSON_REQUIRED, NONET_CELLS,
                                   &player->filled, error) &&
          nonet_json_member_count (object, "hints", NONET_JSON_REQUIRED, NONET_BATTLE_HINTS,
                                   &player->n_hints, error) &&
          nonet_json_member_count (object, "wins", NONET_JSON_REQUIRED, G_MAXINT, &player->wins,
                                   error) &&
          nonet_wire_get_time (object, "allowance", &player->allowance, error));
}

gboolean
nonet_battle_hint_read (NonetBattleHint *hint,
                        JsonObject *object,
                        const NonetPuzzle *puzzle,
                        GError **error)
{
  if (!nonet_json_member_count (object, "cell", NONET_JSON_REQUIRED, NONET_CELLS - 1, &hint->cell,
                                error) ||
      !nonet_json_member_count (object, "digit", NONET_JSON_REQUIRED, NONET_SIDE, &hint->digit,
                                error) ||
      !nonet_json_member_boolean (object, "wrong", NONET_JSON_REQUIRED, &hint->wrong, error))
    return FALSE;

  return (puzzle != NULL && hint->digit != 0 && puzzle->givens[hint->cell] == 0) ||
         nonet_json_refuse ("hints", error);
}

static gboolean
read_hints (NonetSnapshot *self, JsonObject *object, GError **error)
{
  JsonArray *array = NULL;

  if (!nonet_json_member_array (object, "hints", NONET_JSON_REQUIRED, &array, error))
    return FALSE;

  if (json_array_get_length (array) != (guint)self->you.n_hints)
    return nonet_json_refuse ("hints", error);

  for (int i = 0; i < self->you.n_hints; i++)
    {
      JsonObject *item;

      if (!nonet_json_item_object (array, "hints", i, &item, error) ||
          !nonet_battle_hint_read (&self->hints[i], item, self->puzzle, error))
        return FALSE;
    }

  return TRUE;
}

static gboolean
read_puzzle (NonetSnapshot *self, JsonObject *object, GError **error)
{
  if (self->phase < NONET_PHASE_PLAYING)
    return TRUE;

  self->puzzle = nonet_json_to_puzzle (json_object_get_member (object, "puzzle"), error);

  return self->puzzle != NULL &&
         (self->puzzle->rules->mode == self->category.mode || nonet_json_refuse ("puzzle", error));
}

static gboolean
fits_phase (const NonetSnapshot *self)
{
  gboolean finished = self->phase == NONET_PHASE_FINISHED;

  return finished == (self->outcome != NONET_OUTCOME_NONE) &&
         finished == (self->reason != NONET_REASON_NONE) &&
         (self->phase == NONET_PHASE_WAITING || self->opponent.presence != NONET_PRESENCE_EMPTY);
}

gboolean
nonet_snapshot_read (NonetSnapshot *self, JsonObject *object, GError **error)
{
  return nonet_wire_get_code (object, &self->code, error) &&
         nonet_wire_get_category (object, &self->category, error) &&
         nonet_json_member_count (object, "round", NONET_JSON_REQUIRED, G_MAXINT, &self->round,
                                  error) &&
         nonet_json_member_choice (object, "phase", NONET_JSON_REQUIRED, phases, &self->phase,
                                   error) &&
         nonet_wire_get_time (object, "countdown", &self->countdown, error) &&
         nonet_wire_get_time (object, "elapsed", &self->elapsed, error) &&
         nonet_json_member_choice (object, "verdict", NONET_JSON_REQUIRED, outcomes, &self->outcome,
                                   error) &&
         nonet_json_member_choice (object, "reason", NONET_JSON_REQUIRED, reasons, &self->reason,
                                   error) &&
         nonet_json_member_boolean (object, "tie", NONET_JSON_OPTIONAL, &self->tie, error) &&
         read_player (object, "you", &self->you, error) &&
         read_player (object, "opponent", &self->opponent, error) &&
         read_puzzle (self, object, error) && read_hints (self, object, error) &&
         (fits_phase (self) || nonet_json_refuse ("phase", error));
}
