#include "config.h"

#include "core/nonet-budget.h"

static gboolean
read_flag (gpointer data)
{
  return *(gboolean *)data;
}

static void
test_unbounded (void)
{
  NonetBudget budget = { 0 };

  g_assert_true (nonet_budget_spend (NULL, 5));
  g_assert_true (nonet_budget_spend (&budget, 5));
  g_assert_true (nonet_budget_spend (&budget, 7));
  g_assert_cmpuint (budget.spent, ==, 12);
}

static void
test_limit (void)
{
  NonetBudget budget = { .limit = 10 };

  g_assert_true (nonet_budget_spend (&budget, 10));
  g_assert_false (nonet_budget_spend (&budget, 1));
  g_assert_false (nonet_budget_spend (&budget, 0));
}

static void
test_stop (void)
{
  gboolean stop = FALSE;
  NonetBudget budget = { .should_stop = read_flag, .data = &stop };

  g_assert_true (nonet_budget_spend (&budget, 1));
  stop = TRUE;
  g_assert_false (nonet_budget_spend (&budget, 1));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/budget/unbounded", test_unbounded);
  g_test_add_func ("/budget/limit", test_limit);
  g_test_add_func ("/budget/stop", test_stop);

  return g_test_run ();
}
