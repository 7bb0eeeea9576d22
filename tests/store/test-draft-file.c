#include "config.h"

#include "store/folder.h"
#include "store/nonet-disk.h"
#include "store/nonet-draft-file.h"

static void
on_problem (NonetDraftFile *file, const char *problem, int *n_problems)
{
  (*n_problems)++;
}

static void
assert_fixture (NonetEditor *editor)
{
  const NonetVersion *draft = nonet_editor_get_version (editor);

  g_assert_cmpstr (draft->title, ==, "Friday");
  g_assert_cmpstr (draft->author, ==, "The evening paper");
  g_assert_cmpint (draft->sketch.mode, ==, NONET_MODE_KILLER);
  g_assert_cmpint (draft->sketch.givens[80], ==, 7);
  g_assert_cmpint (nonet_sketch_get_cage (&draft->sketch, 1)->sum, ==, 18);

  nonet_editor_undo (editor);
  g_assert_cmpint (nonet_editor_get_version (editor)->sketch.regions[1], ==, 1);
  g_assert_false (nonet_editor_can_undo (editor));
}

static void
test_fixture (void)
{
  g_autoptr (NonetEditor) editor = nonet_editor_new ();
  g_autoptr (NonetDraftFile) file = NULL;

  put_fixture ("draft.json", "draft.json");
  file = nonet_draft_file_new (get_scratch (), editor);
  nonet_disk_drain ();
  assert_fixture (editor);
  g_clear_object (&file);
  nonet_disk_drain ();
}

/* The puzzle arrives before the file is read, and the way back outlasts the run. */
static void
test_loading_keeps_the_draft (void)
{
  g_autoptr (NonetPuzzle) puzzle = sample_puzzle_new (NONET_MODE_JIGSAW, NULL);
  g_autoptr (NonetEditor) editor = nonet_editor_new ();
  g_autoptr (NonetEditor) later = nonet_editor_new ();
  NonetSketch sketch = nonet_sketch_from_puzzle (puzzle);
  NonetDraftFile *file;

  put_fixture ("draft.json", "draft.json");
  file = nonet_draft_file_new (get_scratch (), editor);
  nonet_editor_load (editor, puzzle);
  nonet_disk_drain ();
  g_object_unref (file);

  file = nonet_draft_file_new (get_scratch (), later);
  nonet_disk_drain ();
  g_assert_true (nonet_sketch_equal (&nonet_editor_get_version (later)->sketch, &sketch));
  nonet_editor_undo (later);
  assert_fixture (later);
  nonet_disk_drain ();
  g_object_unref (file);
}

static void
test_unreadable_is_set_aside (void)
{
  const char *text = "{\"version\":1,\"drafts\":[{\"mode\":\"classic\",\"givens\":\"12\"}]}";
  g_autoptr (NonetEditor) editor = nonet_editor_new ();
  g_autoptr (NonetDraftFile) file = NULL;
  int n_problems = 0;

  put_file ("draft.json", text);
  file = nonet_draft_file_new (get_scratch (), editor);
  g_signal_connect (file, "problem", G_CALLBACK (on_problem), &n_problems);
  nonet_editor_set_texts (editor, "New", "");
  nonet_disk_drain ();

  g_assert_cmpint (n_problems, ==, 1);
  assert_file ("draft.json.unreadable", text);
  g_assert_true (exists ("draft.json"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/draft-file/fixture", test_fixture);
  g_test_add_func ("/draft-file/loading-keeps-the-draft", test_loading_keeps_the_draft);
  g_test_add_func ("/draft-file/unreadable-is-set-aside", test_unreadable_is_set_aside);

  return g_test_run ();
}
