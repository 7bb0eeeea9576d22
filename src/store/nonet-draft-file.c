#include "config.h"

#include "store/nonet-draft-file.h"

#include <glib/gi18n.h>

#include "store/nonet-disk.h"
#include "store/nonet-draft-format.h"

#define MAX_REPLACED 50

struct _NonetDraftFile
{
  GObject parent_instance;

  char *path; /* constant, so any thread may read it */
  NonetEditor *editor;
  gboolean busy;    /* a read or a write is under way */
  gboolean stale;   /* the draft has changed since that began */
  gboolean blocked; /* an unreadable file is in the way, and must not be written over */
  gboolean failing;
};

/* What the disk's thread found. */
typedef struct
{
  GPtrArray *drafts;
  GError *error;
  char *aside;
} Reading;

G_DEFINE_FINAL_TYPE (NonetDraftFile, nonet_draft_file, G_TYPE_OBJECT)

static guint problem_signal;

static void save (NonetDraftFile *self);

static void
reading_free (gpointer data)
{
  Reading *reading = data;

  g_clear_pointer (&reading->drafts, g_ptr_array_unref);
  g_clear_error (&reading->error);
  g_free (reading->aside);
  g_free (reading);
}

/* Takes over @sentence. */
static void
tell (NonetDraftFile *self, char *sentence)
{
  g_signal_emit (self, problem_signal, 0, sentence);
  g_free (sentence);
}

static void
end_job (NonetDraftFile *self)
{
  self->busy = FALSE;
  if (self->stale)
    save (self);
}

static void
write_file (GTask *task, gpointer source, gpointer object, GCancellable *cancellable)
{
  GError *error = NULL;

  if (nonet_disk_write_json (NONET_DRAFT_FILE (source)->path, object, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_written (GObject *source, GAsyncResult *result, gpointer user_data)
{
  NonetDraftFile *self = NONET_DRAFT_FILE (source);
  g_autoptr (GError) error = NULL;

  if (!g_task_propagate_boolean (G_TASK (result), &error) && !self->failing)
    /* Translators: %s is a cause such as "No space left on device" */
    tell (self, g_strdup_printf (_ ("Your draft could not be saved: %s."), error->message));

  self->failing = error != NULL;
  end_job (self);
}

static void
save (NonetDraftFile *self)
{
  g_autoptr (GPtrArray) drafts = NULL;
  g_autoptr (GTask) task = NULL;

  self->stale = self->busy || self->blocked;
  if (self->stale)
    return;

  self->busy = TRUE;
  drafts = nonet_editor_list_drafts (self->editor, MAX_REPLACED);
  task = g_task_new (self, NULL, on_written, NULL);
  g_task_set_task_data (task, nonet_draft_format_write (drafts), (GDestroyNotify)json_object_unref);
  nonet_disk_run (task, write_file);
}

static void
read_file (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const char *path = NONET_DRAFT_FILE (source)->path;
  Reading *reading = data;
  g_autoptr (JsonObject) object = nonet_disk_read_json (path, &reading->error);

  if (object != NULL)
    reading->drafts = nonet_draft_format_read (object, &reading->error);

  if (reading->error != NULL)
    reading->aside = nonet_disk_set_aside (path, NULL);

  g_task_return_boolean (task, TRUE);
}

static void
on_read (GObject *source, GAsyncResult *result, gpointer user_data)
{
  NonetDraftFile *self = NONET_DRAFT_FILE (source);
  const Reading *reading = g_task_get_task_data (G_TASK (result));
  gboolean edited = self->stale;

  if (reading->drafts != NULL)
    nonet_editor_restore (self->editor, reading->drafts);
  else if (reading->aside != NULL)
    {
      g_autofree char *name = g_filename_display_basename (reading->aside);

      /* Translators: the first %s is a file, the second gives the cause */
      tell (self,
            g_strdup_printf (_ ("Your draft could not be read, and was set aside as “%s”. %s"),
                             name, reading->error->message));
    }
  else if (reading->error != NULL)
    {
      self->blocked = TRUE;
      /* Translators: %s gives the cause */
      tell (self,
            g_strdup_printf (_ ("Your draft could not be read, so this one will not be saved. %s"),
                             reading->error->message));
    }

  self->stale = edited;
  end_job (self);
}

static void
nonet_draft_file_finalize (GObject *object)
{
  g_free (NONET_DRAFT_FILE (object)->path);
  g_object_unref (NONET_DRAFT_FILE (object)->editor);

  G_OBJECT_CLASS (nonet_draft_file_parent_class)->finalize (object);
}

static void
nonet_draft_file_class_init (NonetDraftFileClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nonet_draft_file_finalize;

  problem_signal = g_signal_new ("problem", NONET_TYPE_DRAFT_FILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
nonet_draft_file_init (NonetDraftFile *self)
{
  self->busy = TRUE;
}

NonetDraftFile *
nonet_draft_file_new (const char *folder, NonetEditor *editor)
{
  NonetDraftFile *self = g_object_new (NONET_TYPE_DRAFT_FILE, NULL);
  g_autoptr (GTask) task = g_task_new (self, NULL, on_read, NULL);

  self->path = g_build_filename (folder, "draft.json", NULL);
  self->editor = g_object_ref (editor);
  g_signal_connect_object (editor, "changed", G_CALLBACK (save), self, G_CONNECT_SWAPPED);

  g_task_set_task_data (task, g_new0 (Reading, 1), reading_free);
  nonet_disk_run (task, read_file);

  return self;
}
