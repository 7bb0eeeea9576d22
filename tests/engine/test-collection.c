/* A collection keeps its good entries among bad ones, up to a limit. */

#include "config.h"

#include "engine/nonet-collection.h"
#include "engine/play.h"

#define GOOD "....8.7.557.92..8...45.3..67..29...8...137...61.84.237957..2.6..21......3.....17.\n"
#define BAD "{\"mode\":\"classic\"}\n"

static void
test_stops_at_too_many_problems (void)
{
  GString *text = g_string_new (GOOD BAD GOOD);
  g_autoptr (GInputStream) stream = NULL;
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (NonetCollection) collection = NULL;
  g_autoptr (NonetCollectionItem) last = NULL;
  GListModel *model;

  for (int i = 0; i < 20000; i++)
    g_string_append (text, BAD);

  stream = g_memory_input_stream_new_from_data (g_string_free (text, FALSE), -1, g_free);
  nonet_collection_open_async (stream, NULL, keep_result, &result);
  collection = nonet_collection_open_finish (wait_for (&result), NULL);
  model = G_LIST_MODEL (collection);

  while (nonet_collection_get_n_problems (collection) <= 10000)
    g_main_context_iteration (NULL, TRUE);

  last = g_list_model_get_item (model, g_list_model_get_n_items (model) - 1);
  g_assert_true (
      g_str_has_prefix (nonet_collection_item_get_problem (last), "The rest was not read"));
  g_assert_cmpuint (nonet_collection_get_n_puzzles (collection), ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/collection/stops-at-too-many-problems", test_stops_at_too_many_problems);

  return g_test_run ();
}
