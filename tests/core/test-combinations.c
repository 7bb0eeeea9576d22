#include "config.h"

#include "core/nonet-combinations.h"
#include "support/cells.h"

static void
test_every_set_is_filed_once (void)
{
  gboolean seen[NONET_ALL_DIGITS + 1] = { FALSE };
  int total = 0;

  for (int size = 0; size <= NONET_SIDE; size++)
    for (int sum = 0; sum <= NONET_HOUSE_SUM; sum++)
      {
        const NonetCombinations *combinations = nonet_combinations_get (size, sum);

        g_assert_cmpint (combinations->count, <=, NONET_MAX_COMBINATIONS);

        for (int i = 0; i < combinations->count; i++, total++)
          {
            NonetDigits set = combinations->sets[i];

            g_assert_cmpint (nonet_digits_count (set), ==, size);
            g_assert_cmpint (nonet_digits_sum (set), ==, sum);
            g_assert_false (seen[set]);
            seen[set] = TRUE;
          }
      }

  g_assert_cmpint (total, ==, G_N_ELEMENTS (seen));
}

static void
test_dictionary_order (void)
{
  const NonetCombinations *actual = nonet_combinations_get (3, 12);
  const NonetDigits expected[] = {
    DIGITS (1, 2, 9), DIGITS (1, 3, 8), DIGITS (1, 4, 7), DIGITS (1, 5, 6),
    DIGITS (2, 3, 7), DIGITS (2, 4, 6), DIGITS (3, 4, 5),
  };

  g_assert_cmpmem (actual->sets, actual->count * sizeof (NonetDigits), expected, sizeof expected);
}

static void
test_impossible (void)
{
  static const int cases[][2] = {
    { 2, 2 }, { 2, 18 }, { 9, 44 }, { 9, 46 }, { 10, 45 }, { -1, 5 }, { 1, -1 }, { 3, G_MAXINT },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpint (nonet_combinations_get (cases[i][0], cases[i][1])->count, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/combinations/every-set-is-filed-once", test_every_set_is_filed_once);
  g_test_add_func ("/combinations/dictionary-order", test_dictionary_order);
  g_test_add_func ("/combinations/impossible", test_impossible);

  return g_test_run ();
}
