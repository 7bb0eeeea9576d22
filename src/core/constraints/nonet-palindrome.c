/* A palindrome: the line reads the same both ways. */

#include "config.h"

#include "core/constraints/nonet-kind.h"

static gboolean
is_same (int digit, int other, int number)
{
  return digit == other;
}

const NonetKind nonet_kind_palindrome = {
  .id = "palindrome",
  .shape = NONET_SHAPE_LINE,
  .size = { 2, NONET_CELLS },
  .relates = is_same,
  .mirrored = TRUE,
};
