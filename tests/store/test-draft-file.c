#include "config.h"

#include "store/folder.h"
#include "store/nonet-draft-file.h"

/* As after a restart. It lives until the test ends. */
static NonetEditor *
open_editor (void)
{
  NonetEditor *editor = nonet_editor_new ();

  settle ();
  nonet_draft_file_attach (get_data_folder (), editor);
  g_test_queue_unref (editor);
  settle ();

  return editor;
}

static void
assert_fixture (NonetEditor *editor)
{
  const NonetDraftState *draft = nonet_editor_get_state (editor);

  g_assert_cmpstr (draft->title, ==, "Friday");
  g_assert_cmpstr (draft->author, ==, "The evening paper");
  g_assert_cmpint (nonet_sketch_get_mode (&draft->sketch), ==, NONET_MODE_KILLER);
  g_assert_cmpint (draft->sketch.givens[80], ==, 7);
  g_assert_cmpint (nonet_sketch_get_cage (&draft->sketch, 1)->sum, ==, 18);

  nonet_editor_undo (editor);
  g_assert_cmpint (nonet_editor_get_state (editor)->sketch.regions[1], ==, 1);
  g_assert_false (nonet_editor_can_undo (editor));
}

static void
write_given (NonetEditor *editor, int cell, int digit)
{
  NonetSketch sketch = nonet_editor_get_state (editor)->sketch;

  sketch.givens[cell] = digit;
  nonet_editor_set_sketch (editor, &sketch, FALSE);
}

static int
get_given (NonetEditor *editor, int cell)
{
  return nonet_editor_get_state (editor)->sketch.givens[cell];
}

static void
test_fixture (void)
{
  put_fixture ("draft.json", "draft.json");
  assert_fixture (open_editor ());
}

/* The puzzle arrives before the file is read, and the way back outlasts the run. */
static void
test_loading_keeps_the_draft (void)
{
  g_autoptr (NonetPuzzle) puzzle = sample_puzzle_new (NONET_MODE_JIGSAW, NULL);
  g_autoptr (NonetEditor) editor = nonet_editor_new ();
  NonetSketch sketch = nonet_sketch_from_puzzle (puzzle);
  NonetEditor *later;

  put_fixture ("draft.json", "draft.json");
  nonet_draft_file_attach (get_data_folder (), editor);
  nonet_editor_load (editor, puzzle);

  later = open_editor ();
  g_assert_true (nonet_sketch_equal (&nonet_editor_get_state (later)->sketch, &sketch));
  nonet_editor_undo (later);
  assert_fixture (later);
}

static void
test_undo_and_redo_outlast_a_restart (void)
{
  NonetEditor *editor = open_editor ();

  for (int cell = 0; cell < 60; cell++)
    write_given (editor, cell, 1);

  editor = open_editor ();
  nonet_editor_undo (editor);
  g_assert_cmpint (get_given (editor, 59), ==, 0);
  g_assert_cmpint (get_given (editor, 58), ==, 1);

  while (nonet_editor_can_undo (editor))
    nonet_editor_undo (editor);

  editor = open_editor ();
  while (nonet_editor_can_redo (editor))
    nonet_editor_redo (editor);

  g_assert_cmpint (get_given (editor, 59), ==, 1);
}

static void
test_editing_an_older_draft_keeps_the_newer (void)
{
  NonetEditor *editor;

  put_fixture ("draft.json", "draft.json");
  editor = open_editor ();
  nonet_editor_undo (editor);
  write_given (editor, 40, 9);

  editor = open_editor ();
  g_assert_cmpint (get_given (editor, 40), ==, 9);
  nonet_editor_undo (editor);
  g_assert_cmpint (get_given (editor, 40), ==, 0);
  nonet_editor_undo (editor);
  g_assert_cmpstr (nonet_editor_get_state (editor)->title, ==, "Friday");
}

static void
assert_version_2 (NonetEditor *editor)
{
  const NonetSketch *sketch = &nonet_editor_get_state (editor)->sketch;
  g_autoptr (NonetRules) rules = nonet_sketch_make_rules (sketch, NULL);

  g_assert_cmpint (rules->n_houses, ==, NONET_FIRST_EXTRA + 2);
  g_assert_cmpint (rules->cages[0].sum, ==, 9);
  g_assert_cmpuint (rules->globals, ==, nonet_globals_of (NONET_GLOBAL_ANTI_KING));
  g_assert_cmpint (rules->n_stated, ==, 2);
  g_assert_true (rules->constraints[0].area == 0x18);
  g_assert_cmpint (rules->constraints[1].kind, ==, NONET_CONSTRAINT_THERMOMETER);
  g_assert_cmpint (sketch->position.entries[1], ==, 5);
  g_assert_true (sketch->doubtful == 0x101);
}

static void
test_version_2 (void)
{
  NonetEditor *editor;

  put_fixture ("draft.json", "../version-2/draft.json");
  editor = open_editor ();
  assert_version_2 (editor);

  write_given (editor, 80, 7);
  editor = open_editor ();
  g_assert_cmpint (get_given (editor, 80), ==, 7);
  assert_version_2 (editor);
}

static void
test_unreadable_is_set_aside (gconstpointer text)
{
  put_file ("draft.json", text);
  nonet_editor_set_texts (open_editor (), "New", "");
  settle ();

  g_assert_cmpint (n_problems_told, ==, 1);
  assert_file ("draft.json.unreadable", text);
  g_assert_true (exists ("draft.json"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/draft-file/fixture", test_fixture);
  g_test_add_func ("/draft-file/version-2", test_version_2);
  g_test_add_func ("/draft-file/loading-keeps-the-draft", test_loading_keeps_the_draft);
  g_test_add_func ("/draft-file/undo-and-redo-outlast-a-restart",
                   test_undo_and_redo_outlast_a_restart);
  g_test_add_func ("/draft-file/editing-an-older-draft-keeps-the-newer",
                   test_editing_an_older_draft_keeps_the_newer);
  g_test_add_data_func ("/draft-file/unreadable-is-set-aside",
                        "{\"version\":1,\"drafts\":[{\"mode\":\"classic\",\"givens\":\"12\"}]}",
                        test_unreadable_is_set_aside);
  g_test_add_data_func ("/draft-file/one-without-drafts-is-set-aside",
                        "{\"version\":1,\"drafts\":[]}", test_unreadable_is_set_aside);

  return g_test_run ();
}
