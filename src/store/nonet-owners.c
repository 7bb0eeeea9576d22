#include "config.h"

#include "store/nonet-owners.h"

#include "formats/nonet-json-member.h"
#include "store/nonet-disk.h"
#include "store/nonet-text-hash.h"

#define FORMAT_VERSION 1

/* A result can have two owners, since a server that moves gives its accounts new names. */
struct _NonetOwners
{
  GHashTable *ids; /* by owner, a set of the hashes of ids */
};

static GHashTable *
ensure_ids (NonetOwners *self, const char *owner)
{
  if (!g_hash_table_contains (self->ids, owner))
    g_hash_table_insert (self->ids, g_strdup (owner), g_hash_table_new (NULL, NULL));

  return g_hash_table_lookup (self->ids, owner);
}

/* The version is not checked, or a result whose owner a later release wrote would seem unowned. */
static void
read_line (const char *line, gpointer data)
{
  NonetOwners *self = data;
  g_autoptr (JsonObject) object = nonet_disk_parse (line, strlen (line), NULL);
  gboolean deleted = FALSE;
  const char *owner;
  JsonArray *ids;

  if (object == NULL ||
      !nonet_json_member_string (object, "owner", NONET_JSON_REQUIRED, &owner, NULL) ||
      !nonet_json_member_array (object, "results", NONET_JSON_REQUIRED, &ids, NULL))
    return;

  nonet_json_member_boolean (object, "deleted", NONET_JSON_OPTIONAL, &deleted, NULL);
  if (deleted)
    g_hash_table_remove (self->ids, owner);

  for (guint i = 0; i < json_array_get_length (ids); i++)
    if (json_node_get_value_type (json_array_get_element (ids, i)) == G_TYPE_STRING)
      g_hash_table_add (ensure_ids (self, owner),
                        nonet_text_hash (json_array_get_string_element (ids, i)));
}

NonetOwners *
nonet_owners_new (void)
{
  NonetOwners *self = g_new (NonetOwners, 1);

  self->ids =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_hash_table_unref);

  return self;
}

NonetOwners *
nonet_owners_read (const char *path, GError **error)
{
  g_autoptr (NonetOwners) self = nonet_owners_new ();

  return nonet_disk_read_lines (path, read_line, self, error) ? g_steal_pointer (&self) : NULL;
}

void
nonet_owners_free (NonetOwners *self)
{
  g_hash_table_unref (self->ids);
  g_free (self);
}

/* Takes over @ids. */
static JsonObject *
line_new (const char *owner, JsonArray *ids)
{
  JsonObject *line = json_object_new ();

  json_object_set_int_member (line, "version", FORMAT_VERSION);
  json_object_set_string_member (line, "owner", owner);
  json_object_set_array_member (line, "results", ids);

  return line;
}

JsonObject *
nonet_owners_add (NonetOwners *self, const char *owner, const char *const *ids)
{
  g_autoptr (JsonArray) added = json_array_new ();

  for (; *ids != NULL; ids++)
    if (g_hash_table_add (ensure_ids (self, owner), nonet_text_hash (*ids)))
      json_array_add_string_element (added, *ids);

  return json_array_get_length (added) > 0 ? line_new (owner, g_steal_pointer (&added)) : NULL;
}

JsonObject *
nonet_owners_remove (NonetOwners *self, const char *owner)
{
  JsonObject *line = line_new (owner, json_array_new ());

  g_hash_table_remove (self->ids, owner);
  json_object_set_boolean_member (line, "deleted", TRUE);

  return line;
}

static void
add_id (gpointer id, gpointer value, gpointer ids)
{
  g_hash_table_add (ids, id);
}

static void
add_ids (gpointer owner, gpointer ids, gpointer self)
{
  g_hash_table_foreach (ids, add_id, ensure_ids (self, owner));
}

void
nonet_owners_merge (NonetOwners *self, const NonetOwners *other)
{
  g_hash_table_foreach (other->ids, add_ids, self);
}

gboolean
nonet_owners_has (const NonetOwners *self, const char *owner, const char *id)
{
  GHashTable *ids = g_hash_table_lookup (self->ids, owner);

  return ids != NULL && g_hash_table_contains (ids, nonet_text_hash (id));
}

static gboolean
holds_id (gpointer owner, gpointer ids, gpointer id)
{
  return g_hash_table_contains (ids, id);
}

gboolean
nonet_owners_has_any (const NonetOwners *self, const char *id)
{
  return g_hash_table_find (self->ids, holds_id, nonet_text_hash (id)) != NULL;
}
