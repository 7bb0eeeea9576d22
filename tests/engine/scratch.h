/* An empty folder for each test. G_TEST_OPTION_ISOLATE_DIRS would do, but it leaks on purpose. */

#pragma once

#include <glib/gstdio.h>

/* NOLINTBEGIN(misc-no-recursion): folders hold folders */
static inline void
remove_tree (const char *path)
{
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      remove_tree (child);
    }

  g_assert_no_errno (g_remove (path));
}
/* NOLINTEND(misc-no-recursion) */

static inline void
drop_scratch (gpointer data)
{
  char **folder = data;

  remove_tree (*folder);
  g_clear_pointer (folder, g_free);
}

static inline const char *
get_scratch (void)
{
  static char *folder;

  if (folder == NULL)
    {
      folder = g_dir_make_tmp ("nonet-XXXXXX", NULL);
      g_assert_nonnull (folder);
      g_test_queue_destroy (drop_scratch, &folder);
    }

  return folder;
}
