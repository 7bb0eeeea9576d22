#include "config.h"

#include "online/nonet-ranked-games.h"

#include <glib/gi18n.h>

#include "engine/nonet-embargo.h"
#include "engine/nonet-job.h"
#include "protocol/nonet-wire.h"
#include "store/nonet-save-format.h"

/* The game that was in play last, and the open games of the other accounts. */
#define GAME_FILE "ranked/game.json"
#define TICKET_FILE "ranked/ticket.json"
#define PARKED_FILE "ranked/parked.json"

typedef struct
{
  NonetRankedTicket *ticket;
  NonetGameState *state; /* as it was when last suspended */
} Entry;

struct _NonetRankedGames
{
  NonetDataFolder *folder;
  GPtrArray *entries;
  gboolean has_parked_file;

  Entry *in_play;
  NonetAutosave *autosave;

  /* For loading. A callback that finds it cancelled must not touch this object. */
  GCancellable *cancellable;
  NonetRankedTicket *last_ticket;
  GSourceOnceFunc loaded;
  gpointer user_data;
};

/* Tickets */

NonetRankedTicket *
nonet_ranked_ticket_new (const char *id, const char *owner, JsonObject *holder, gint64 started)
{
  NonetRankedTicket ticket = { g_strdup (id), g_strdup (owner),
                               json_object_dup_member (holder, "game"), started };

  return g_rc_box_dup (sizeof ticket, &ticket);
}

NonetRankedTicket *
nonet_ranked_ticket_ref (NonetRankedTicket *self)
{
  return g_rc_box_acquire (self);
}

static void
ticket_clear (gpointer data)
{
  NonetRankedTicket *ticket = data;

  g_free (ticket->id);
  g_free (ticket->owner);
  json_node_unref (ticket->name);
}

void
nonet_ranked_ticket_unref (NonetRankedTicket *self)
{
  g_rc_box_release_full (self, ticket_clear);
}

static gpointer
read_ticket (JsonObject *object, GError **error)
{
  const char *owner;
  const char *id;
  gint64 started;

  if (!nonet_json_member_string (object, "id", NONET_JSON_REQUIRED, &id, error) ||
      !nonet_json_member_string (object, "owner", NONET_JSON_REQUIRED, &owner, error) ||
      !nonet_wire_get_time (object, "started", &started, error) ||
      !(json_object_has_member (object, "game") || nonet_json_refuse ("game", error)))
    return NULL;

  return nonet_ranked_ticket_new (id, owner, object, started);
}

static JsonObject *
write_ticket (const NonetRankedTicket *ticket)
{
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "id", ticket->id);
  json_object_set_string_member (object, "owner", ticket->owner);
  json_object_set_member (object, "game", json_node_copy (ticket->name));
  json_object_set_int_member (object, "started", ticket->started);

  return object;
}

/* Files */

static void
entry_free (gpointer data)
{
  g_autofree Entry *entry = data;

  g_clear_pointer (&entry->ticket, nonet_ranked_ticket_unref);
  g_clear_pointer (&entry->state, nonet_game_state_free);
}

static gboolean
read_entry (JsonObject *object, Entry *entry, GError **error)
{
  JsonObject *save;

  entry->ticket = read_ticket (object, error);
  if (entry->ticket != NULL &&
      nonet_json_member_object (object, "save", NONET_JSON_REQUIRED, &save, error))
    entry->state = nonet_save_format_read_refereed (save, error);

  return entry->state != NULL;
}

static gpointer
read_parked (JsonObject *object, GError **error)
{
  g_autoptr (GPtrArray) entries = g_ptr_array_new_with_free_func (entry_free);
  JsonArray *games;

  if (!nonet_json_member_array (object, "games", NONET_JSON_REQUIRED, &games, error))
    return NULL;

  for (guint i = 0; i < json_array_get_length (games); i++)
    {
      JsonObject *game;

      g_ptr_array_add (entries, g_new0 (Entry, 1));
      if (!nonet_json_item_object (games, "games", i, &game, error) ||
          !read_entry (game, entries->pdata[i], error))
        return NULL;
    }

  return g_steal_pointer (&entries);
}

#define UNREADABLE N_ ("The ranked game could not be read.")

static const NonetFileFormat ticket_format = { 1, UNREADABLE, read_ticket,
                                               (GDestroyNotify)nonet_ranked_ticket_unref };
static const NonetFileFormat parked_format = { 1, UNREADABLE, read_parked,
                                               (GDestroyNotify)g_ptr_array_unref };
static const NonetFileFormat game_format = { 1, UNREADABLE, nonet_save_format_read_refereed,
                                             (GDestroyNotify)nonet_game_state_free,
                                             nonet_save_format_complete };

/* It has the game in play too, so that a kill while two games change places loses neither. */
static void
save_parked (NonetRankedGames *self)
{
  g_autoptr (JsonObject) object = json_object_new ();
  JsonArray *games = json_array_new ();

  for (guint i = 0; i < self->entries->len; i++)
    {
      const Entry *entry = self->entries->pdata[i];
      JsonObject *game = write_ticket (entry->ticket);

      json_object_set_object_member (game, "save", nonet_save_format_write (entry->state));
      json_array_add_object_element (games, game);
    }

  json_object_set_array_member (object, "games", games);
  self->has_parked_file = self->entries->len > 0;

  if (self->has_parked_file)
    nonet_data_folder_save (self->folder, PARKED_FILE, &parked_format, object);
  else
    nonet_data_folder_delete (self->folder, PARKED_FILE);
}

/* The list */

static Entry *
find_entry (NonetRankedGames *self, const char *owner)
{
  for (guint i = 0; i < self->entries->len; i++)
    if (g_strcmp0 (((Entry *)self->entries->pdata[i])->ticket->owner, owner) == 0)
      return self->entries->pdata[i];

  return NULL;
}

static void
remove_entry (NonetRankedGames *self, Entry *entry)
{
  nonet_embargo_lift (entry->state->puzzle);
  g_ptr_array_remove (self->entries, entry);
}

static void
on_parked_loaded (GObject *folder, GAsyncResult *result, gpointer user_data)
{
  NonetRankedGames *self = user_data;
  g_autoptr (GPtrArray) entries = nonet_data_folder_load_finish (result, NULL);

  for (guint i = 0; entries != NULL && i < entries->len; i++)
    {
      Entry *entry = entries->pdata[i];

      self->has_parked_file = TRUE;
      nonet_ranked_games_add (self, g_steal_pointer (&entry->ticket),
                              g_steal_pointer (&entry->state));
    }
}

static void
on_ticket_loaded (GObject *folder, GAsyncResult *result, gpointer user_data)
{
  NonetRankedTicket *ticket = nonet_data_folder_load_finish (result, NULL);

  if (ticket != NULL)
    ((NonetRankedGames *)user_data)->last_ticket = ticket;
}

static void
on_game_loaded (GObject *folder, GAsyncResult *result, gpointer user_data)
{
  NonetRankedGames *self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (NonetGameState) state = nonet_data_folder_load_finish (result, &error);

  if (error != NULL)
    return;

  /* A kill can come between the writing of the two files. */
  if (state != NULL && self->last_ticket != NULL && g_str_equal (state->id, self->last_ticket->id))
    nonet_ranked_games_add (self, g_steal_pointer (&self->last_ticket), g_steal_pointer (&state));

  self->loaded (self->user_data);
}

/* All three loads are asked for at once, so no puzzle can be opened before the embargo holds. */
NonetRankedGames *
nonet_ranked_games_new (NonetDataFolder *folder, GSourceOnceFunc loaded, gpointer user_data)
{
  NonetRankedGames *self = g_new0 (NonetRankedGames, 1);

  self->folder = g_object_ref (folder);
  self->entries = g_ptr_array_new_with_free_func (entry_free);
  self->cancellable = g_cancellable_new ();
  self->loaded = loaded;
  self->user_data = user_data;

  nonet_data_folder_load_async (folder, PARKED_FILE, &parked_format, self->cancellable,
                                on_parked_loaded, self);
  nonet_data_folder_load_async (folder, TICKET_FILE, &ticket_format, self->cancellable,
                                on_ticket_loaded, self);
  nonet_data_folder_load_async (folder, GAME_FILE, &game_format, self->cancellable, on_game_loaded,
                                self);

  return self;
}

void
nonet_ranked_games_free (NonetRankedGames *self)
{
  nonet_job_cancel (&self->cancellable);
  g_clear_object (&self->autosave);
  g_clear_pointer (&self->last_ticket, nonet_ranked_ticket_unref);

  while (self->entries->len > 0)
    remove_entry (self, self->entries->pdata[0]);

  g_ptr_array_unref (self->entries);
  g_object_unref (self->folder);
  g_free (self);
}

void
nonet_ranked_games_add (NonetRankedGames *self, NonetRankedTicket *ticket, NonetGameState *state)
{
  Entry *old = find_entry (self, ticket->owner);

  g_return_if_fail (self->in_play == NULL);

  nonet_embargo_impose (state->puzzle);
  g_ptr_array_add (self->entries, g_memdup2 (&(Entry){ ticket, state }, sizeof (Entry)));

  if (old != NULL)
    remove_entry (self, old);
}

NonetRankedTicket *
nonet_ranked_games_find (NonetRankedGames *self, const char *owner)
{
  const Entry *entry = find_entry (self, owner);

  return entry != NULL ? entry->ticket : NULL;
}

NonetGame *
nonet_ranked_games_resume (NonetRankedGames *self, const NonetRankedTicket *ticket)
{
  g_autoptr (JsonObject) object = write_ticket (ticket);
  NonetGame *game;

  if (self->entries->len > 1)
    save_parked (self);

  self->in_play = find_entry (self, ticket->owner);
  game = nonet_game_new (nonet_game_state_copy (self->in_play->state));
  self->autosave = nonet_autosave_new (game, self->folder, GAME_FILE, &game_format, NULL);
  nonet_data_folder_save (self->folder, TICKET_FILE, &ticket_format, object);

  return game;
}

void
nonet_ranked_games_suspend (NonetRankedGames *self)
{
  g_autoptr (NonetAutosave) autosave = g_steal_pointer (&self->autosave);
  Entry *entry = g_steal_pointer (&self->in_play);

  if (entry == NULL)
    return;

  nonet_autosave_flush (autosave);
  nonet_game_state_free (entry->state);
  entry->state = nonet_game_state_copy (nonet_game_get_state (nonet_autosave_get_game (autosave)));
}

void
nonet_ranked_games_close (NonetRankedGames *self)
{
  if (self->in_play == NULL)
    return;

  g_clear_object (&self->autosave);
  remove_entry (self, g_steal_pointer (&self->in_play));

  if (self->has_parked_file)
    save_parked (self);

  nonet_data_folder_delete (self->folder, TICKET_FILE);
  nonet_data_folder_delete (self->folder, GAME_FILE);
}
