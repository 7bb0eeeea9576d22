/* A thermometer: digits rise from the bulb. */

#include "config.h"

#include "core/constraints/nonet-kind.h"

static gboolean
rises (int digit, int other, int number)
{
  return digit < other;
}

const NonetKind nonet_kind_thermometer = {
  .id = "thermometer",
  .shape = NONET_SHAPE_ONE_WAY,
  .size = { 2, NONET_SIDE },
  .distinct = TRUE,
  .relates = rises,
};
