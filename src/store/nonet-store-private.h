/* What the files of NonetStore share. */

#pragma once

#include "store/nonet-autosave.h"
#include "store/nonet-disk.h"
#include "store/nonet-store.h"

G_BEGIN_DECLS

struct _NonetStore
{
  GObject parent_instance;

  char *folder;          /* never changes, so the disk's thread may read it */
  GHashTable *autosaves; /* by key, for the games that were given out */
  GHashTable *guarded;   /* the keys of unreadable files that could not be moved */
  char *last_played;
  GHashTable *failing;  /* the autosaves whose last write failed */
  GHashTable *released; /* the keys of the autosaves that stay only until they are up to date */
  gboolean told_of_failure;
};

/* Any thread may call this one. */
char *nonet_store_dup_path (NonetStore *self, const char *key);
/* Takes over @progress, and saves its game from now on unless @key is guarded. */
NonetGame *nonet_store_keep (NonetStore *self,
                             const char *key,
                             NonetProgress *progress,
                             gint64 played);

G_END_DECLS
