/* An X or a V: two neighbours add up to 10, or to 5. */

#include "config.h"

#include "core/constraints/nonet-kind.h"

static gboolean
adds_up (int digit, int other, int sum)
{
  return digit + other == sum;
}

static gboolean
is_neither (int digit, int other, int number)
{
  return digit + other != NONET_X_SUM && digit + other != NONET_V_SUM;
}

const NonetKind nonet_kind_xv = {
  .id = "xv",
  .shape = NONET_SHAPE_NEIGHBORS,
  .size = { 2, 2 },
  .number = { NONET_V_SUM, NONET_X_SUM },
  .number_step = NONET_X_SUM - NONET_V_SUM,
  .relates = adds_up,
};

const NonetKind nonet_kind_no_xv = {
  .id = "no-xv",
  .shape = NONET_SHAPE_NEIGHBORS,
  .size = { 2, 2 },
  .relates = is_neither,
};
