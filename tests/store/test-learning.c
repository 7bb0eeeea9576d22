#include "config.h"

#include "store/folder.h"
#include "store/nonet-disk.h"
#include "store/nonet-learning.h"

static void
on_problem (NonetLearning *learning, const char *problem, int *n_problems)
{
  (*n_problems)++;
}

static NonetLearning *
load (int *n_problems)
{
  NonetLearning *learning = nonet_learning_new (get_scratch ());

  if (n_problems != NULL)
    g_signal_connect (learning, "problem", G_CALLBACK (on_problem), n_problems);

  nonet_learning_load (learning);
  nonet_disk_drain ();

  return learning;
}

static void
test_fixture (void)
{
  g_autoptr (NonetLearning) learning = NULL;

  put_fixture ("learning.json", "learning.json");
  learning = load (NULL);

  g_assert_cmpint (nonet_learning_get_medal (learning, "x-wing"), ==, NONET_MEDAL_FLAWLESS);
  g_assert_cmpint (nonet_learning_get_medal (learning, "notes"), ==, NONET_MEDAL_FINISHED);
  g_assert_cmpint (nonet_learning_get_medal (learning, "swordfish"), ==, NONET_MEDAL_NONE);
  g_assert_cmpint (nonet_learning_get_practice (learning, "x-wing"), ==, 7);
  g_assert_cmpint (nonet_learning_get_practice (learning, "swordfish"), ==, 0);
}

static void
test_two_writers_lose_nothing (void)
{
  g_autoptr (NonetLearning) loaded = NULL;
  g_autoptr (NonetLearning) unloaded = nonet_learning_new (get_scratch ());
  g_autoptr (NonetLearning) later = NULL;

  put_fixture ("learning.json", "learning.json");
  loaded = load (NULL);

  nonet_learning_add_practice (unloaded, "x-wing");
  nonet_learning_add_practice (loaded, "x-wing");
  nonet_learning_add_practice (unloaded, "x-wing");
  nonet_learning_finish_lesson (unloaded, "x-wing", FALSE);
  nonet_learning_finish_lesson (loaded, "notes", TRUE);
  later = load (NULL);

  g_assert_cmpint (nonet_learning_get_practice (later, "x-wing"), ==, 10);
  g_assert_cmpint (nonet_learning_get_medal (later, "x-wing"), ==, NONET_MEDAL_FLAWLESS);
  g_assert_cmpint (nonet_learning_get_medal (later, "notes"), ==, NONET_MEDAL_FLAWLESS);
  g_assert_cmpint (nonet_learning_get_medal (later, "not-written-yet"), ==, NONET_MEDAL_FINISHED);
}

static void
test_unreadable_is_set_aside (void)
{
  static const char *const texts[] = {
    "{\"version\":1,\"less",
    "{\"version\":2,\"lessons\":{},\"practice\":{}}",
    "{\"version\":1,\"lessons\":{\"notes\":3},\"practice\":{}}",
    "{\"version\":1,\"lessons\":{\"notes\":1},\"practice\":{\"x-wing\":4}}",
    "{\"version\":1,\"lessons\":{\"notes\":1},\"practice\":{\"x-wing\":{\"a\":-1}}}",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (NonetLearning) learning = NULL;
      int n_problems = 0;

      put_file ("learning.json", texts[i]);
      learning = load (&n_problems);
      nonet_learning_add_practice (learning, "x-wing");
      nonet_disk_drain ();

      g_assert_cmpint (n_problems, ==, 1);
      g_assert_cmpint (nonet_learning_get_medal (learning, "notes"), ==, NONET_MEDAL_NONE);
      g_assert_true (exists ("learning.json"));
      assert_file ("learning.json.unreadable", texts[i]);
      g_assert_no_errno (g_unlink (path_of ("learning.json.unreadable")));
    }
}

static void
test_failure_is_told_once (void)
{
  g_autoptr (NonetLearning) learning = nonet_learning_new (path_of ("blocked"));
  int n_problems = 0;

  put_file ("blocked", "a file in the place of the folder");
  g_signal_connect (learning, "problem", G_CALLBACK (on_problem), &n_problems);
  nonet_learning_add_practice (learning, "x-wing");
  nonet_learning_add_practice (learning, "x-wing");
  nonet_disk_drain ();
  g_assert_cmpint (n_problems, ==, 1);

  g_assert_no_errno (g_unlink (path_of ("blocked")));
  nonet_learning_add_practice (learning, "x-wing");
  nonet_disk_drain ();
  g_assert_true (exists ("blocked/learning.json"));
  g_assert_cmpint (nonet_learning_get_practice (learning, "x-wing"), ==, 3);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/learning/fixture", test_fixture);
  g_test_add_func ("/learning/two-writers-lose-nothing", test_two_writers_lose_nothing);
  g_test_add_func ("/learning/unreadable-is-set-aside", test_unreadable_is_set_aside);
  g_test_add_func ("/learning/failure-is-told-once", test_failure_is_told_once);

  return g_test_run ();
}
