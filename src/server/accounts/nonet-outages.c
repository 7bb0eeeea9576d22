#include "config.h"

#include "server/accounts/nonet-outages.h"

#include <fcntl.h>
#include <sys/stat.h>

#include "formats/nonet-json-member.h"

/* Its date says when the server last ran, which spares a write to the database every second. */
#define FILE_NAME "outages.json"
#define FORMAT_VERSION 1
#define MAX_OUTAGES 100

#define HEARTBEAT_SECONDS 1
#define LONGEST_SILENCE 5000
#define WATCH_LENGTH (G_TIME_SPAN_DAY / G_TIME_SPAN_MILLISECOND)
/* Allows for the network's delay, both of the deal and of the answer. */
#define NETWORK_DELAY 2000

typedef struct
{
  gint64 began;
  gint64 ended;
} Outage;

struct _NonetOutages
{
  char *path;
  guint heartbeat_source;

  GMutex lock;
  GArray *outages; /* oldest first */
  gint64 alive;    /* 0 while there is no file */
  gint64 watched_until;
};

static gint64
get_now (void)
{
  return g_get_real_time () / G_TIME_SPAN_MILLISECOND;
}

static gboolean
read_outage (JsonArray *array, guint index, Outage *outage)
{
  JsonObject *object;

  return nonet_json_item_object (array, "outages", index, &object, NULL) &&
         nonet_json_member_int (object, "began", NONET_JSON_REQUIRED, 0, G_MAXINT64, &outage->began,
                                NULL) &&
         nonet_json_member_int (object, "ended", NONET_JSON_REQUIRED, outage->began, G_MAXINT64,
                                &outage->ended, NULL);
}

/* An outage that cannot be read is only not taken off the players' times. */
static void
load (NonetOutages *self)
{
  g_autofree char *text = NULL;
  g_autoptr (JsonNode) node = NULL;
  struct stat status;
  JsonArray *array;
  Outage outage;
  gsize length;

  if (stat (self->path, &status) != 0 || !g_file_get_contents (self->path, &text, &length, NULL))
    return;

  self->alive = status.st_mtim.tv_sec * 1000 + status.st_mtim.tv_nsec / 1000000;
  node = nonet_json_parse (text, length, NULL);
  if (node == NULL || !JSON_NODE_HOLDS_OBJECT (node) ||
      !nonet_json_member_array (json_node_get_object (node), "outages", NONET_JSON_REQUIRED, &array,
                                NULL))
    return;

  for (guint i = 0; i < json_array_get_length (array); i++)
    if (read_outage (array, i, &outage))
      g_array_append_val (self->outages, outage);
}

static void
save (NonetOutages *self)
{
  g_autoptr (JsonObject) object = json_object_new ();
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  JsonArray *array = json_array_new ();

  for (guint i = 0; i < self->outages->len; i++)
    {
      const Outage *outage = &g_array_index (self->outages, Outage, i);
      JsonObject *item = json_object_new ();

      json_object_set_int_member (item, "began", outage->began);
      json_object_set_int_member (item, "ended", outage->ended);
      json_array_add_object_element (array, item);
    }

  json_object_set_int_member (object, "version", FORMAT_VERSION);
  json_object_set_array_member (object, "outages", array);
  text = nonet_json_print (object);

  if (!g_file_set_contents (self->path, text, -1, &error))
    g_message ("Could not record the outages: %s", error->message);
}

/* Records that the server runs now. A gap of more than @longest since the last time was an outage.
 */
static void
record_alive (NonetOutages *self, gint64 longest)
{
  Outage silence = { self->alive, get_now () };
  struct timespec date = { silence.ended / 1000, silence.ended % 1000 * 1000000 };

  if (self->alive == 0)
    return;

  if (silence.ended - silence.began > longest)
    {
      g_array_append_val (self->outages, silence);
      if (self->outages->len > MAX_OUTAGES)
        g_array_remove_index (self->outages, 0);

      save (self);
    }

  self->alive = silence.ended;
  if (self->alive < self->watched_until)
    utimensat (AT_FDCWD, self->path, (struct timespec[]){ date, date }, 0);
}

static gboolean
on_heartbeat (gpointer user_data)
{
  NonetOutages *self = user_data;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  record_alive (self, LONGEST_SILENCE);
  return G_SOURCE_CONTINUE;
}

NonetOutages *
nonet_outages_new (const char *folder)
{
  NonetOutages *self = g_new0 (NonetOutages, 1);

  g_mutex_init (&self->lock);
  self->path = g_build_filename (folder, FILE_NAME, NULL);
  self->outages = g_array_new (FALSE, FALSE, sizeof (Outage));
  self->watched_until = get_now () + WATCH_LENGTH;
  self->heartbeat_source = g_timeout_add_seconds (HEARTBEAT_SECONDS, on_heartbeat, self);

  load (self);
  record_alive (self, 0);
  return self;
}

void
nonet_outages_free (NonetOutages *self)
{
  g_source_remove (self->heartbeat_source);
  g_array_unref (self->outages);
  g_mutex_clear (&self->lock);
  g_free (self->path);
  g_free (self);
}

void
nonet_outages_watch (NonetOutages *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  if (self->alive == 0)
    {
      save (self);
      self->alive = get_now ();
    }

  self->watched_until = get_now () + WATCH_LENGTH;
  record_alive (self, LONGEST_SILENCE);
}

/* A player who finished in an outage may well have left, so the wait after it is not charged. */
gint64
nonet_outages_backdate (NonetOutages *self, gint64 finished, gint64 arrived)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  gint64 lost = 0;

  /* After a freeze, the answer can be quicker than the timer. */
  record_alive (self, LONGEST_SILENCE);

  for (guint i = 0; i < self->outages->len; i++)
    {
      const Outage *outage = &g_array_index (self->outages, Outage, i);

      if (finished > outage->ended || outage->began > arrived)
        continue;

      if (finished >= outage->began - NETWORK_DELAY)
        return CLAMP (finished, outage->began, arrived);

      if (outage->ended - outage->began > LONGEST_SILENCE)
        lost += MIN (outage->ended, arrived) - outage->began;
    }

  return arrived - lost;
}
